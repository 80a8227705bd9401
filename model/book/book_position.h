#pragma once

#include "model/rules/flanking.h"

namespace flipside {

/// A position of 8x8 Reversi without its colours, which make no difference to a score.
struct BookPosition {
    std::uint64_t own = 0;
    std::uint64_t theirs = 0;

    static BookPosition of(const Board& board);

    Board board() const { return Grid<8>::boardOf(own, theirs, Side::Black); }
    int empties() const { return countBits(~(own | theirs)); }
    CellList<8> moves() const;
    BookPosition after(Cell move) const;
    /// The same for all the ways to turn and mirror it.
    BookPosition canonical() const;

    auto operator<=>(const BookPosition&) const = default;
};

} // namespace flipside
