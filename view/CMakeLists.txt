add_library(flipside_view STATIC
    accessibility.cpp
    board/board_image.cpp
    board/board_picture.cpp
    board/board_scene.cpp
    board/board_view.cpp
    board/cell_item.cpp
    board/look.cpp
    board/look_list.cpp
    board/reversi_look.cpp
    board/study_layer.cpp
    board/tictactoe_look.cpp
    board/ywf_look.cpp
    board/ywf_rules.cpp
    choice_menu.cpp
    commands.cpp
    dialogs/about_dialog.cpp
    dialogs/confirm.cpp
    dialogs/game_list_dialog.cpp
    dialogs/game_list_model.cpp
    dialogs/game_table.cpp
    dialogs/new_game_dialog.cpp
    dialogs/preferences_dialog.cpp
    dialogs/puzzle_rules_dialog.cpp
    dialogs/reading_page.cpp
    dialogs/rules_dialog.cpp
    dialogs/statistics_dialog.cpp
    figures.cpp
    grid_scene.cpp
    house_style.cpp
    icons.cpp
    main_window.cpp
    panels/banner.cpp
    panels/editor_page.cpp
    panels/game_page.cpp
    panels/move_list.cpp
    panels/move_list_model.cpp
    panels/player_card.cpp
    panels/quiet_table.cpp
    panels/tool_page.cpp
    puzzle/picker_page.cpp
    puzzle/puzzle_layout.cpp
    puzzle/puzzle_pages.cpp
    puzzle/puzzle_painter.cpp
    puzzle/puzzle_scene.cpp
    puzzle/puzzle_view.cpp
    study/analysis_panel.cpp
    study/explorer_panel.cpp
    study/lead_graph.cpp
    study/review_panel.cpp
    study/study_panel.cpp
    study/verdict_badge.cpp
    theme.cpp
)
target_link_libraries(flipside_view PUBLIC flipside_model Qt6::Widgets Qt6::Svg)
target_precompile_headers(flipside_view PRIVATE
    <QAction> <QApplication> <QBoxLayout> <QDialog> <QGraphicsItem> <QGraphicsScene>
    <QGraphicsView> <QLabel> <QMainWindow> <QMenu> <QPainter> <QPushButton> <QTimer>
    <QVariantAnimation> <random>)

file(GLOB pictures CONFIGURE_DEPENDS ../resources/icons/*.svg ../resources/faces/*.svg
     ../resources/puzzles/*.non)
qt_add_resources(flipside_view pictures PREFIX / BASE ../resources FILES ${pictures} OPTIONS --no-zstd)
