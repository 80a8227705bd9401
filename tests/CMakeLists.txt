find_package(Qt6 REQUIRED COMPONENTS Test)
# Only a private call makes Qt report to screen readers when none is running.
if(NOT TARGET Qt6::GuiPrivate)
    set(QT_NO_PRIVATE_MODULE_WARNING ON)
    find_package(Qt6 REQUIRED COMPONENTS GuiPrivate)
endif()

# The tests spend their time in the libraries, and compile faster so.
add_compile_options($<$<CONFIG:Release>:-O1>)

set(test_files
    app/cli_test.cpp
    app/engine_cli_test.cpp
    app/records_cli_test.cpp
    app/review_cli_test.cpp
    app/train_test.cpp
    controller/autosave_test.cpp
    controller/background_work_test.cpp
    controller/club_play_test.cpp
    controller/drawing_test.cpp
    controller/editor_test.cpp
    controller/files_test.cpp
    controller/game_list_test.cpp
    controller/languages_test.cpp
    controller/picker_test.cpp
    controller/play_test.cpp
    controller/player_reports_test.cpp
    controller/settings_test.cpp
    controller/solving_test.cpp
    controller/statistics_test.cpp
    controller/storm_test.cpp
    controller/study_test.cpp
    controller/terminal_game_test.cpp
    controller/undo_test.cpp
    model/clock_test.cpp
    model/engine/engine_test.cpp
    model/engine/kernels_test.cpp
    model/game_contract_test.cpp
    model/learning_test.cpp
    model/match_test.cpp
    model/nonogram/non_format_test.cpp
    model/nonogram/puzzle_solver_test.cpp
    model/records/board_text_test.cpp
    model/records/formats_test.cpp
    model/records/limits_test.cpp
    model/records/round_trip_test.cpp
    model/records/transcript_test.cpp
    model/reversi_test.cpp
    model/search_test.cpp
    model/session_test.cpp
    model/strategy_test.cpp
    model/study/openings_test.cpp
    model/study/reasons_test.cpp
    model/study/review_test.cpp
    model/tictactoe_test.cpp
    model/ywf_test.cpp
    view/accessibility_test.cpp
    view/board_test.cpp
)

add_library(flipside_test_support STATIC
    support/games.cpp
    support/plain_reversi.cpp
    support/player.cpp
)
target_link_libraries(flipside_test_support PUBLIC flipside_desktop Qt6::Test)
target_precompile_headers(flipside_test_support PRIVATE
    <QApplication> <QDialog> <QGraphicsItem> <QGraphicsScene> <QGraphicsView> <QLabel> <QMainWindow>
    <QMenu> <QPainter> <QProcess> <QPushButton> <QSettings> <QTableView> <QTemporaryDir> <QTest>
    <QThreadPool> <QTimer> <QVariantAnimation> <random>)

add_executable(flipside-tests support/main.cpp ${test_files})
target_link_libraries(flipside-tests PRIVATE flipside_test_support flipside_tones Qt6::GuiPrivate)
target_precompile_headers(flipside-tests REUSE_FROM flipside_test_support)
if(FLIPSIDE_SANITIZE STREQUAL "thread")
    target_sources(flipside_test_support INTERFACE support/tsan_edges.cpp)
    target_sources(flipside-cli PRIVATE support/tsan_edges.cpp)
    set_source_files_properties(support/tsan_edges.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND Qt6_VERSION VERSION_LESS 6.5)
    # Never built: it only puts the file where the linter finds it.
    add_library(flipside_tsan_edges OBJECT EXCLUDE_FROM_ALL support/tsan_edges.cpp)
    target_link_libraries(flipside_tsan_edges PRIVATE Qt6::Core)
endif()
add_dependencies(flipside-tests flipside flipside-cli flipside-train flipside-faulty-engine
                 flipside-restless)

add_executable(flipside-faulty-engine support/faulty_engine.cpp)

add_executable(flipside-restless support/restless_player.cpp)
target_link_libraries(flipside-restless PRIVATE flipside_test_support)
target_precompile_headers(flipside-restless REUSE_FROM flipside_test_support)

add_executable(flipside-bench bench/collections.cpp bench/endgames.cpp bench/main.cpp
                              bench/matches.cpp bench/puzzles.cpp bench/responsiveness.cpp
                              bench/soak.cpp bench/study.cpp)
add_dependencies(flipside-bench flipside-cli flipside-restless)
target_link_libraries(flipside-bench PRIVATE flipside_test_support)
target_precompile_headers(flipside-bench REUSE_FROM flipside_test_support)

set(test_environment
    "QT_QPA_PLATFORM=offscreen"
    "FLIPSIDE_SOURCE_DIR=${PROJECT_SOURCE_DIR}"
    "TSAN_OPTIONS=halt_on_error=1:suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/tsan.supp")
foreach(file IN LISTS test_files)
    cmake_path(GET file STEM name)
    add_test(NAME ${name} COMMAND flipside-tests ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${test_environment}")
endforeach()

# These run again as on a processor without vector instructions.
foreach(name engine_cli_test engine_test learning_test)
    add_test(NAME ${name}_portable COMMAND flipside-tests ${name})
    set_tests_properties(${name}_portable PROPERTIES
                         ENVIRONMENT "${test_environment};FLIPSIDE_CPU=portable")
endforeach()
