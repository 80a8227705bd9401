#pragma once

#include "model/games/reversi/engine/discs.h"

namespace flipside::engine {

/// The squares whose diagonal is full. `Step` is 7 or 9, and `noWrap` is where a step up can land.
template <int Step>
constexpr Bits onFullDiagonals(Bits empty, Bits noWrap) {
    Bits up = empty;
    Bits down = empty;
#pragma GCC unroll 3
    for (int shift = Step; shift <= 4 * Step; shift *= 2) {
        up |= (up << shift) & noWrap;
        down |= (down & noWrap) >> shift;
        noWrap &= noWrap << shift;
    }
    return ~(up | down);
}

/// Some of the discs that can never be flipped: each of their four lines is full, or has the rim or
/// another such disc next to them.
constexpr Bits stableDiscs(Bits discs, Bits empty) {
    Bits inRow = empty | (empty >> 4);
    inRow |= inRow >> 2;
    inRow |= inRow >> 1;
    Bits inColumn = empty | std::rotr(empty, 32);
    inColumn |= std::rotr(inColumn, 16);
    inColumn |= std::rotr(inColumn, 8);

    const Bits row = (~inRow & Squares::leftColumn) * Squares::topRow | Squares::sideColumns;
    const Bits column = ~inColumn | Squares::endRows;
    const Bits falling = onFullDiagonals<9>(empty, ~Squares::leftColumn) | Squares::edges;
    const Bits rising = onFullDiagonals<7>(empty, ~Squares::rightColumn) | Squares::edges;
    Bits stable = discs & row & column & falling & rising;
    for (Bits before = 0; stable != before;) {
        before = stable;
        stable = discs & (row | stable << 1 | stable >> 1) & (column | stable << 8 | stable >> 8) &
                 (falling | stable << 9 | stable >> 9) & (rising | stable << 7 | stable >> 7);
    }
    return stable;
}

/// An upper bound on the mover's score in discs, from the opponent's stable discs. These are
/// counted only where the bound is likely to be `alpha` or less.
inline int stabilityBound(Discs discs, int empties, int alpha) {
    if (alpha < 2 * empties - 8 || squareCount - 2 * countBits(discs.theirs) > alpha) {
        return squareCount;
    }
    return squareCount - 2 * countBits(stableDiscs(discs.theirs, discs.empty()));
}

} // namespace flipside::engine
