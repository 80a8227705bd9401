add_library(flipside_core STATIC
    background_work.cpp
    computer_player.cpp
    engines/engine_process.cpp
    engines/gtp_engine.cpp
    engines/nboard_engine.cpp
    engines/outside_players.cpp
    files.cpp
    game_files.cpp
    game_loader.cpp
    game_store.cpp
    personas.cpp
    puzzle_files.cpp
    puzzle_store.cpp
    puzzle_work.cpp
    result_log.cpp
    save_folder.cpp
    settings.cpp
    shared_options.cpp
    speaker.cpp
    study_wording.cpp
    terminal_game.cpp
    translation.cpp
    wording.cpp
)
target_link_libraries(flipside_core PUBLIC flipside_model Qt6::Core Qt6::Concurrent)
target_precompile_headers(flipside_core PRIVATE
    <QCommandLineParser> <QCoreApplication> <QFutureWatcher> <QTextStream> <QTimer> <random>)

file(RELATIVE_PATH helpers ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/flipside)
target_compile_definitions(flipside_core PUBLIC FLIPSIDE_HELPERS="${helpers}")

foreach(language en it ja)
    set(source ${PROJECT_SOURCE_DIR}/resources/translations/flipside_${language}.ts)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/flipside_${language}.qm)
    add_custom_command(OUTPUT ${compiled} DEPENDS ${source}
                       COMMAND Qt6::lrelease -silent ${source} -qm ${compiled})
    list(APPEND translations ${compiled})
endforeach()
qt_add_resources(flipside_core translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
                 FILES ${translations} OPTIONS --no-zstd)
