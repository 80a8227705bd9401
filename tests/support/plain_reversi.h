#pragma once

#include "model/base/board.h"

#include <vector>

/// The rules as they are worded, square by square, to check the bitboards against.
namespace flipside::test::plain {

/// What the side to move flanks from a square: unbroken runs of any pieces but its own.
std::vector<Square> flankedFrom(const Board& board, Square origin);

std::vector<Move> reversiMoves(const Board& board);
Board reversiAfter(Board board, Move move);

} // namespace flipside::test::plain
