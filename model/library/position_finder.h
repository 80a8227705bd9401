#pragma once

#include "model/library/packed_line.h"

#include <optional>
#include <vector>

namespace flipside {

/// Finds one position of 8x8 Reversi in games, however they came to it and whichever way up. Discs
/// never leave the board, so a game is ruled out by its first move on a square that is empty in the
/// position, or on a corner of the other colour, and few are ever played through.
class PositionFinder {
public:
    explicit PositionFinder(const Board& board);

    /// The square that a game plays there, as it lies on our board; if the game lies as ours does,
    /// the very square. A pass if the game ends there, and empty if it never gets there.
    std::optional<Cell> nextMove(const PackedLine& line) const;
    /// All that come to the same as a move, because the position is symmetric; that one first.
    std::vector<Move> movesLike(Cell cell) const;

private:
    int empties_;
    std::array<PositionKey, symmetryCount> images_;
    /// For each byte of a line, the symmetries under which that side may have played it.
    PerSide<std::array<std::uint8_t, 256>> imagesAllowing_{};
    std::array<std::array<Cell, 256>, symmetryCount> origins_{};
};

/// Whether two boards of any game are the same, or one is the other turned or mirrored.
bool isAlike(const Board& one, const Board& other);
/// Whether the main line of any game comes to such a board. It is much slower than a
/// PositionFinder.
bool reaches(const GameRecord& record, const Board& board);

} // namespace flipside
