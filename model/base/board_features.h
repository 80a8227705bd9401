#pragma once

#include "model/base/bitboard.h"

namespace flipside {

/// What matters in any flanking game: corners, the squares that give them away, and safe pieces.
template <int Size>
class BoardFeatures {
    using Squares = Grid<Size>;
    using Bits = Bitboard<Size>;

public:
    /// The squares diagonally next to a corner that is still open.
    static constexpr Bits xSquares(Bits open) {
        return Squares::neighbours(open & Squares::corners) & ~Squares::edges;
    }

    /// The edge squares next to a corner that is still open.
    static constexpr Bits cSquares(Bits open) {
        return Squares::neighbours(open & Squares::corners) & Squares::edges;
    }

    /// Pieces that can never be flanked, because on each of their four lines they touch the rim or
    /// another such piece. It misses those that are safe only because their lines are full.
    static constexpr Bits anchored(Bits pieces) {
        Bits safe = pieces & Squares::corners;
        for (Bits before = 0; safe != before;) {
            before = safe;
            const Bits inRow = (safe << 1) | (safe >> 1) | Squares::sideColumns;
            const Bits inColumn = (safe << Size) | (safe >> Size) | Squares::endRows;
            const Bits falling = (safe << (Size + 1)) | (safe >> (Size + 1)) | Squares::edges;
            const Bits rising = (safe << (Size - 1)) | (safe >> (Size - 1)) | Squares::edges;
            safe |= pieces & inRow & inColumn & falling & rising;
        }
        return safe;
    }
};

} // namespace flipside
