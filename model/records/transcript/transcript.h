#pragma once

#include "model/records/record_builder.h"

namespace flipside {

/// Reads loose text: runs of moves, tables of them, board strings and OBF. A line that starts with
/// a game's id and a colon, or with a board, is of that game; any other is of `assumed`.
void readTranscripts(std::string_view text, const Game& assumed, const GameSink& sink);

/// One line, without passes.
std::string writeTranscript(const Game& game, const Board& start, const std::vector<Move>& moves);
std::string writeTranscript(const GameRecord& record);

} // namespace flipside
