#pragma once

#include "model/base/square_set.h"
#include "model/games/game.h"

namespace flipside {

SquareSet emptySquares(const Board& board);
SquareSet discsOf(const Board& board, Side side);
/// Discs of a side that can never be flanked. There may be more.
SquareSet stableDiscs(const Game& game, const Board& board, Side side);
/// Discs of a side that touch an empty square.
SquareSet frontierDiscs(const Board& board, Side side);
/// The empty squares, in groups that are joined by sides or corners.
std::vector<SquareSet> regionsOf(const Board& board);

/// The same position, as if it were that side's turn.
StatePtr withTurn(const Game& game, const StatePtr& state, Side side);
/// Where the side to move may play.
SquareSet playableSquares(const GameState& state);

} // namespace flipside
