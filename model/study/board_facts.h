#pragma once

#include "model/games/game.h"

/// What a teacher can point at, on a board of any size.
namespace flipside {

/// A corner that the side to move can take.
std::optional<Square> playableCorner(const GameState& state);
/// A move with which the side to move ends the game and wins it.
std::optional<Square> winningSquare(const GameState& state);
/// Legal moves, not counting a pass.
int choicesIn(const GameState& state);

/// Pieces of a side that can never be flanked. There may be more.
std::vector<Square> stablePieces(const Game& game, const Board& board, Side side);

/// The empty squares that are joined to one, by sides or corners. None if that one is taken.
std::vector<Square> emptyRegion(const Board& board, Square square);

} // namespace flipside
