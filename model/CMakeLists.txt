add_library(flipside_model STATIC
    game/board.cpp
    game/built_in.cpp
    game/clock.cpp
    game/cpu.cpp
    game/game_list.cpp
    game/game_options.cpp
    game/game_state.cpp
    game/game_tree.cpp
    game/move.cpp
    game/session.cpp
    learning/learner.cpp
    learning/patterns.cpp
    learning/sealed_file.cpp
    learning/self_play.cpp
    learning/soft_network.cpp
    learning/weights.cpp
    nonogram/generator.cpp
    nonogram/hint.cpp
    nonogram/html_text.cpp
    nonogram/line_solver.cpp
    nonogram/marks.cpp
    nonogram/non_format.cpp
    nonogram/progress.cpp
    nonogram/puzzle.cpp
    nonogram/solver.cpp
    players/level.cpp
    players/match.cpp
    players/new_session.cpp
    players/opponent.cpp
    players/statistics.cpp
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
    records/sgf_notes.cpp
    records/sgf_reader.cpp
    records/sgf_writer.cpp
    records/table_columns.cpp
    records/text.cpp
    records/transcript.cpp
    records/wthor.cpp
    reversi/engine/cut_fit.cpp
    reversi/engine/engine.cpp
    reversi/engine/team.cpp
    reversi/reversi.cpp
    search/hash_table.cpp
    search/large_array.cpp
    study/analyst.cpp
    study/balanced_openings.cpp
    study/board_facts.cpp
    study/explorer.cpp
    study/opening_names.cpp
    study/reasons.cpp
    study/retry.cpp
    study/review.cpp
    study/verdict.cpp
    tictactoe/tictactoe.cpp
    ywf/position.cpp
    ywf/ywf.cpp
)
set(built_in weights/reversi.weights weights/ywf.weights openings/balanced.txt)
list(TRANSFORM built_in PREPEND ${PROJECT_SOURCE_DIR}/resources/)
set_source_files_properties(game/built_in.cpp PROPERTIES
                            COMPILE_DEFINITIONS FLIPSIDE_RESOURCES="${PROJECT_SOURCE_DIR}/resources"
                            OBJECT_DEPENDS "${built_in}"
                            SKIP_UNITY_BUILD_INCLUSION ON)
# Packing a position's two words into one vector stalls on the stores that have just written them.
set_source_files_properties(reversi/engine/engine.cpp PROPERTIES
                            COMPILE_OPTIONS -fno-tree-slp-vectorize SKIP_UNITY_BUILD_INCLUSION ON)
find_package(Threads REQUIRED)
target_link_libraries(flipside_model PUBLIC Threads::Threads)
