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
    records/board_string.cpp
    records/drawn_board.cpp
    records/formats.cpp
    records/game_record.cpp
    records/ggf.cpp
    records/move_words.cpp
    records/notation.cpp
    records/pgn_reader.cpp
    records/pgn_writer.cpp
    records/property_scanner.cpp
    records/record_builder.cpp
    records/session_record.cpp
    records/sgf_reader.cpp
    records/sgf_writer.cpp
    records/table_columns.cpp
    records/text.cpp
    records/transcript.cpp
    records/wthor.cpp
    reversi/reversi.cpp
    search/hash_table.cpp
    tictactoe/tictactoe.cpp
    ywf/position.cpp
    ywf/ywf.cpp
)
find_package(Threads REQUIRED)
target_link_libraries(flipside_model PUBLIC Threads::Threads)
