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
    save_folder.cpp
    settings.cpp
    shared_options.cpp
    study_wording.cpp
    terminal_game.cpp
    wording.cpp
)
target_link_libraries(flipside_core PUBLIC flipside_model Qt6::Core Qt6::Concurrent)
target_precompile_headers(flipside_core PRIVATE
    <QCommandLineParser> <QCoreApplication> <QFutureWatcher> <QTextStream> <QTimer> <random>)
