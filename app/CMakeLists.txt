add_executable(flipside desktop/main.cpp)
target_link_libraries(flipside PRIVATE flipside_desktop)

add_executable(flipside-cli
    cli/bench.cpp
    cli/command.cpp
    cli/convert.cpp
    cli/game_input.cpp
    cli/gtp.cpp
    cli/main.cpp
    cli/match.cpp
    cli/nboard.cpp
    cli/perft.cpp
    cli/play.cpp
    cli/progress.cpp
    cli/puzzle.cpp
    cli/replay.cpp
    cli/review.cpp
    cli/solve.cpp
)
target_link_libraries(flipside-cli PRIVATE flipside_core)
target_precompile_headers(flipside-cli REUSE_FROM flipside_core)

add_executable(flipside-train train/main.cpp train/plan.cpp train/training.cpp)
target_link_libraries(flipside-train PRIVATE flipside_core)
target_precompile_headers(flipside-train REUSE_FROM flipside_core)

install(TARGETS flipside flipside-cli)

add_library(flipside_tones STATIC sound/tones.cpp)
find_package(Qt6 QUIET OPTIONAL_COMPONENTS Multimedia)
if(TARGET Qt6::Multimedia)
    add_executable(flipside-sound sound/main.cpp)
    target_link_libraries(flipside-sound PRIVATE flipside_tones Qt6::Multimedia Threads::Threads)
    add_dependencies(flipside flipside-sound)
    install(TARGETS flipside-sound DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/flipside)
endif()
