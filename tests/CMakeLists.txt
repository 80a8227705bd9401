find_package(Qt6 REQUIRED COMPONENTS Test)
# Only a private call makes Qt report to screen readers when none is running.
if(NOT TARGET Qt6::GuiPrivate)
    set(QT_NO_PRIVATE_MODULE_WARNING ON)
    find_package(Qt6 REQUIRED COMPONENTS GuiPrivate)
endif()

# The tests spend their time in the libraries, so they are built for a quick compile.
add_compile_options($<$<CONFIG:Release>:-O1>)
set(CMAKE_UNITY_BUILD ON)

# Two programs: the tests of the model, the core and the command line link no widgets.
add_library(flipside_test_support STATIC support/exercises.cpp support/games.cpp
                                         support/plain_reversi.cpp support/waiting.cpp)
target_link_libraries(flipside_test_support PUBLIC flipside_core Qt6::Test)
target_precompile_headers(flipside_test_support PRIVATE
    <QProcess> <QSettings> <QTemporaryDir> <QTest> <QThreadPool> <QTimer> <random>)

flipside_sources(plain_tests app controller/core model)
add_executable(flipside-tests support/main.cpp ${plain_tests})
target_link_libraries(flipside-tests PRIVATE flipside_test_support flipside_fitting)
target_precompile_headers(flipside-tests REUSE_FROM flipside_test_support)

flipside_sources(sources support/window)
add_library(flipside_window_support STATIC ${sources})
target_link_libraries(flipside_window_support PUBLIC flipside_test_support flipside_desktop)
target_precompile_headers(flipside_window_support PRIVATE
    <QApplication> <QDialog> <QGraphicsItem> <QGraphicsScene> <QGraphicsView> <QLabel> <QMainWindow>
    <QMenu> <QPainter> <QProcess> <QPushButton> <QSettings> <QTableView> <QTemporaryDir> <QTest>
    <QThreadPool> <QTimer> <QVariantAnimation> <random>)

flipside_sources(window_tests controller/desktop view)
add_executable(flipside-window-tests support/main.cpp ${window_tests})
target_link_libraries(flipside-window-tests PRIVATE flipside_window_support flipside_tones
                                                    Qt6::GuiPrivate)
target_precompile_headers(flipside-window-tests REUSE_FROM flipside_window_support)

if(FLIPSIDE_SANITIZE STREQUAL "thread")
    foreach(program flipside-tests flipside-cli)
        target_sources(${program} PRIVATE support/tsan_edges.cpp)
    endforeach()
    target_sources(flipside_window_support INTERFACE support/tsan_edges.cpp)
    set_source_files_properties(support/tsan_edges.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND Qt6_VERSION VERSION_LESS 6.5)
    # Never built: it only puts the file where the linter finds it.
    add_library(flipside_tsan_edges OBJECT EXCLUDE_FROM_ALL support/tsan_edges.cpp)
    target_link_libraries(flipside_tsan_edges PRIVATE Qt6::Core)
endif()
add_dependencies(flipside-tests flipside flipside-cli flipside-train flipside-faulty-engine)
add_dependencies(flipside-window-tests flipside flipside-faulty-engine flipside-restless)

add_executable(flipside-faulty-engine support/faulty_engine.cpp)

add_executable(flipside-restless support/restless_player.cpp)
target_link_libraries(flipside-restless PRIVATE flipside_window_support)
target_precompile_headers(flipside-restless REUSE_FROM flipside_window_support)

# The benchmarks read /proc.
if(NOT WIN32)
    flipside_sources(sources bench)
    add_executable(flipside-bench ${sources})
    add_dependencies(flipside-bench flipside-cli flipside-restless)
    target_link_libraries(flipside-bench PRIVATE flipside_window_support)
    target_precompile_headers(flipside-bench REUSE_FROM flipside_window_support)
endif()

# Qt Test would give all the rows of a storm five minutes together. ctest has a limit of its own.
set(test_environment
    "QT_QPA_PLATFORM=offscreen"
    "QTEST_FUNCTION_TIMEOUT=900000"
    "FLIPSIDE_SOURCE_DIR=${PROJECT_SOURCE_DIR}"
    "TSAN_OPTIONS=halt_on_error=1:suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/tsan.supp")
if(WIN32)
    # For the manifest, which asks for UTF-8 and long paths.
    foreach(program flipside-tests flipside-window-tests)
        target_link_libraries(${program} PRIVATE flipside_identity)
    endforeach()
    # The offscreen platform knows none of the system's fonts.
    file(COPY /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf
              /usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf
              /usr/share/fonts/truetype/vlgothic/VL-PGothic-Regular.ttf
         DESTINATION ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/lib/fonts)
endif()
function(add_tests program)
    list(FILTER ARGN INCLUDE REGEX "_test.cpp$")
    foreach(file IN LISTS ARGN)
        cmake_path(GET file STEM name)
        add_test(NAME ${name} COMMAND ${program} ${name})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT "${test_environment}")
    endforeach()
endfunction()
add_tests(flipside-tests ${plain_tests})
add_tests(flipside-window-tests ${window_tests})
# It takes as long as most of the others together, so it starts first.
set_tests_properties(storm_test PROPERTIES COST 1000)

# These run again as on processors with narrower vectors, and with none.
foreach(name engine_cli_test engine_test learning_test)
    foreach(cpu avx2 portable)
        add_test(NAME ${name}_${cpu} COMMAND flipside-tests ${name})
        set_tests_properties(${name}_${cpu} PROPERTIES
                             ENVIRONMENT "${test_environment};FLIPSIDE_CPU=${cpu}")
    endforeach()
endforeach()
