add_library(flipside_model STATIC
    game/board.cpp
    game/game_list.cpp
    game/game_options.cpp
    game/game_state.cpp
    game/game_tree.cpp
    game/move.cpp
    game/session.cpp
    players/level.cpp
    players/match.cpp
    players/opponent.cpp
    players/strategy.cpp
    reversi/reversi.cpp
    search/hash_table.cpp
    tictactoe/tictactoe.cpp
    ywf/position.cpp
    ywf/ywf.cpp
)
find_package(Threads REQUIRED)
target_link_libraries(flipside_model PUBLIC Threads::Threads)
