add_library(flipside_desktop STATIC
    commentary.cpp
    desktop.cpp
    drawing_controller.cpp
    editor_controller.cpp
    file_dialogs.cpp
    game_commands.cpp
    game_controller.cpp
    game_display.cpp
    grid_input.cpp
    menu_choices.cpp
    open_controller.cpp
    own_puzzles.cpp
    picker_controller.cpp
    preferences.cpp
    puzzle_scene_controller.cpp
    results_controller.cpp
    save_controller.cpp
    scene.h
    solving_controller.cpp
    study/analysis_controller.cpp
    study/explorer_controller.cpp
    study/hint_controller.cpp
    study/retry_controller.cpp
    study/review_controller.cpp
    study/study.cpp
    study/variations_controller.cpp
    timekeeper.cpp
    turns.cpp
    window_controller.cpp
)
target_link_libraries(flipside_desktop PUBLIC flipside_core flipside_view)
target_precompile_headers(flipside_desktop PRIVATE
    <QAction> <QApplication> <QDialog> <QGraphicsItem> <QGraphicsScene> <QGraphicsView> <QLabel>
    <QMainWindow> <QMenu> <QPainter> <QPushButton> <QSettings> <QTableView> <QThreadPool> <QTimer>
    <QVariantAnimation> <random>)
