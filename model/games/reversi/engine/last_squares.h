#pragma once

#include "model/games/reversi/engine/vector_moves.h"

#include <algorithm>

namespace flipside::engine {

/// How many discs a move flips in a full line, by its place there and the mover's discs.
inline constexpr auto flipsInLine = [] {
    std::array<std::array<std::uint8_t, 256>, 8> counts{};
    for (int place = 0; place < 8; ++place) {
        for (unsigned own = 0; own < 256; ++own) {
            const unsigned above = own >> (place + 1);
            const unsigned below = own & ((1U << place) - 1);
            counts[place][own] = static_cast<std::uint8_t>(
                (above != 0 ? std::countr_zero(above) : 0) +
                (below != 0 ? place - static_cast<int>(std::bit_width(below)) : 0));
        }
    }
    return counts;
}();

/// The same on a board where `cell` is the only empty square.
inline int countLastFlips(Bits own, int cell) {
    const int column = cell & 7;
    const int row = cell >> 3;
    // Multiplying gathers a line's squares into the top byte.
    const auto diagonal = [&](int line) {
        return (own & (rays[cell].up[line] | rays[cell].down[line])) * Squares::leftColumn >> 56;
    };
    return flipsInLine[column][(own >> (cell & 56)) & 255] +
           flipsInLine[row][((own >> column) & Squares::leftColumn) * 0x0102040810204080 >> 56] +
           flipsInLine[column][diagonal(2)] + flipsInLine[column][diagonal(3)];
}

/// Solves the last four squares, where most of a solver's nodes are, with no move lists. It is a
/// fail-soft null-window search in discs: a score above alpha is a lower bound, and any other is an
/// upper bound.
template <class C>
struct LastSquares {
    std::uint64_t nodes = 0;

    [[gnu::always_inline]] int solve(Discs discs, int alpha, const std::array<int, 1>& cells) {
        ++nodes;
        const int withoutFlips = 2 * countBits(discs.own) + 2 - squareCount;
        if (const int flipped = countLastFlips(discs.own, cells[0]); flipped != 0) {
            return withoutFlips + 2 * flipped;
        }
        const int ifNobodyMoves = withoutFlips > 0 ? withoutFlips : withoutFlips - 2;
        if (ifNobodyMoves <= alpha) {
            return ifNobodyMoves;
        }
        const int flipped = countLastFlips(discs.theirs, cells[0]);
        return flipped != 0 ? withoutFlips - 2 - 2 * flipped : ifNobodyMoves;
    }

    template <std::size_t Count>
    [[gnu::always_inline]] int solve(Discs discs, int alpha, std::array<int, Count> cells) {
        ++nodes;
        if constexpr (Count == 3) {
            // Parity: a square that is alone in its quadrant goes first, as it leaves no reply
            // there.
            if (shareAQuadrant(cells[0], cells[1])) {
                cells = {cells[2], cells[0], cells[1]};
            } else if (shareAQuadrant(cells[0], cells[2])) {
                cells = {cells[1], cells[0], cells[2]};
            }
        }
        // The second turn of the loop is the opponent's, after a pass.
#pragma GCC unroll 1
        for (int sign = 1; sign >= -1; sign -= 2) {
            if (const int best = tryEach(discs, alpha, cells); best != noMove) {
                return sign * best;
            }
            discs = discs.passed();
            alpha = -alpha - 1;
        }
        return discs.finalMargin();
    }

private:
    static constexpr int noMove = -squareCount - 1;

    static bool shareAQuadrant(int one, int other) { return ((one ^ other) & 0x24) == 0; }

    template <std::size_t Count>
    [[gnu::always_inline]] int tryEach(Discs discs, int alpha,
                                       const std::array<int, Count>& cells) {
        int best = noMove;
#pragma GCC unroll 4
        for (std::size_t index = 0; index < Count; ++index) {
            const int cell = cells[index];
            if ((neighbours[cell] & discs.theirs) == 0) {
                continue;
            }
            if (const Bits flipped = flips(C{}, discs, cell); flipped != 0) {
                std::array<int, Count - 1> rest;
#pragma GCC unroll 4
                for (std::size_t other = 0; other < Count - 1; ++other) {
                    rest[other] = cells[other < index ? other : other + 1];
                }
                best = std::max(best, -solve(discs.play(cell, flipped), -alpha - 1, rest));
                if (best > alpha) {
                    break;
                }
            }
        }
        return best;
    }
};

} // namespace flipside::engine
