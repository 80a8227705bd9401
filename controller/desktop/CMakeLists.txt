add_library(flipside_desktop STATIC
    commentary.cpp
    drawing_controller.cpp
    editor_controller.cpp
    file_dialogs.cpp
    game_controller.cpp
    grid_input.cpp
    open_controller.cpp
    picker_controller.cpp
    puzzle_scene_controller.cpp
    save_controller.cpp
    scene.h
    solving_controller.cpp
    turns.cpp
    window_controller.cpp
)
target_link_libraries(flipside_desktop PUBLIC flipside_core flipside_view)
target_precompile_headers(flipside_desktop PRIVATE
    <QAction> <QApplication> <QDialog> <QGraphicsItem> <QGraphicsScene> <QGraphicsView> <QLabel>
    <QMainWindow> <QMenu> <QPainter> <QPushButton> <QSettings> <QTableView> <QThreadPool> <QTimer>
    <QVariantAnimation> <random>)
