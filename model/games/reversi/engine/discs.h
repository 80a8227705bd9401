#pragma once

#include "model/base/cpu.h"
#include "model/rules/flanking.h"

namespace flipside::engine {

using Bits = std::uint64_t;
using Squares = Grid<8>;

inline constexpr int squareCount = 64;

/// An 8x8 position without its colours, which fits in two registers.
struct Discs {
    Bits own;
    Bits theirs;

    Bits empty() const { return ~(own | theirs); }
    int empties() const { return countBits(empty()); }

    Discs passed() const { return {theirs, own}; }
    Discs play(int cell, Bits flipped) const {
        return {theirs ^ flipped, own ^ flipped ^ Squares::bit(cell)};
    }

    /// In discs, with the empty squares to the winner.
    int finalMargin() const {
        const int lead = countBits(own) - countBits(theirs);
        if (lead == 0) {
            return 0;
        }
        return lead > 0 ? lead + empties() : lead - empties();
    }

    std::uint64_t key() const {
        const WideBits first = WideBits{own ^ 0x6a09e667f3bcc908} * 0x9e3779b97f4a7c15;
        const WideBits second =
            WideBits{theirs ^ static_cast<Bits>(first ^ (first >> 64))} * 0xbb67ae8584caa73b;
        return static_cast<Bits>(second ^ (second >> 64));
    }
};

inline Bits playable(PortableCpu /*cpu*/, Discs discs) {
    return Flanking<8>::origins(discs.own, discs.theirs) & discs.empty();
}

/// Nothing if the move is not legal.
inline Bits flips(PortableCpu /*cpu*/, Discs discs, int cell) {
    return Flanking<8>::flanked(static_cast<Cell>(cell), discs.own, discs.theirs);
}

} // namespace flipside::engine
