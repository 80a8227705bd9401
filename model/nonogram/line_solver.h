#pragma once

#include "model/base/bitboard.h"
#include "model/nonogram/puzzle.h"

#include <bitset>

namespace flipside {

/// What is known of one line: bit n stands for its nth cell.
struct LineBits {
    WideBits filled = 0;
    WideBits crossed = 0;

    static LineBits of(const Marks& marks, Line line);
    bool operator==(const LineBits&) const = default;
};

struct LineFacts {
    /// Every cell that is the same in all arrangements of the blocks.
    LineBits certain;
    /// The blocks that are wholly filled in, and can lie nowhere else.
    std::bitset<(maxPuzzleSize + 1) / 2> finishedBlocks;
};

/// All that follows from one clue and the marks on its line. Empty if they contradict each other.
std::optional<LineFacts> solveLine(const Clue& clue, int length, const LineBits& known);

/// The same for every line of a grid.
PerLine<std::optional<LineFacts>> solveLines(const Clues& clues, const Marks& marks);

} // namespace flipside
