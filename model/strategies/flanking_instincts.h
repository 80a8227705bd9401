#pragma once

#include "model/base/bitboard.h"
#include "model/rules/position.h"

#include <algorithm>

namespace flipside {

/// What greed and caution mean in Reversi and YWF.
struct FlankingInstincts {
    /// A beginner's evaluation: pieces, edges and corners. It ignores mobility, and the danger of
    /// the squares next to a corner.
    struct Naive {
        template <GamePosition P>
        static Score evaluate(const P& position) {
            using Squares = Grid<P::size>;
            const auto worth = [](auto pieces) {
                return countBits(pieces) + 2 * countBits(pieces & Squares::edges) +
                       10 * countBits(pieces & Squares::corners);
            };
            return (worth(position.own()) - worth(position.theirs())) * onePiece / 2;
        }
    };

    /// The pieces that a move gains.
    template <GamePosition P>
    static int greed(const P& position, Cell move) {
        return countBits(position.play(move).theirs()) - countBits(position.own());
    }

    /// Highest for the move that opens the fewest corners, and of those leaves the least to take.
    template <GamePosition P>
    static int caution(const P& position, Path& path, Cell move) {
        constexpr int openCorner = 1000;
        using Squares = Grid<P::size>;
        const Path::Step step(path, position, move);
        const P next = position.play(move);
        int corners = 0;
        int worstLoss = 0;
        for (const Cell reply : next.moves(path)) {
            if (reply == passCell) {
                continue;
            }
            corners += countBits(Squares::bit(reply) & Squares::corners);
            worstLoss = std::max(worstLoss, -next.play(reply).pieceLead() - next.pieceLead());
        }
        return -(corners * openCorner + worstLoss);
    }
};

} // namespace flipside
