#pragma once

#include "model/base/board_features.h"
#include "model/games/reversi/solver.h"

namespace flipside {

/// Reversi as it is taught: keep your options, stay off the frontier, and mind the corners.
template <int Size>
class ReversiEvaluation {
    using Position = ReversiPosition<Size>;
    using Squares = Grid<Size>;
    using Features = BoardFeatures<Size>;
    using Bits = Bitboard<Size>;

public:
    using Solver = ReversiSolver<Size>;

    static Score evaluate(const Position& position) {
        // With an odd number of empty squares the mover can expect the last move.
        const Score parity = countBits(position.empty()) % 2 == 1 ? lastMove : -lastMove;
        return merit(position) - merit(position.passed()) + parity;
    }

private:
    static constexpr Score corner = 500;
    static constexpr Score cornerInReach = 200;
    static constexpr Score anchoredDisc = 70;
    static constexpr Score xSquare = -380;
    static constexpr Score cSquare = -110;
    static constexpr Score edgeDisc = 15;
    static constexpr Score futureMove = 30;
    static constexpr Score lastMove = 40;

    /// The first few moves are worth the most: a side with one is in trouble, with nine at ease.
    static constexpr Score mobility(int moves) { return 2200 * moves / (moves + 10); }

    static Score merit(const Position& position) {
        const Bits own = position.own();
        const Bits empty = position.empty();
        const Bits playable = position.playable();
        return mobility(countBits(playable)) +
               cornerInReach * countBits(playable & Squares::corners) +
               futureMove * countBits(Squares::neighbours(position.theirs()) & empty) +
               corner * countBits(own & Squares::corners) +
               anchoredDisc * countBits(Features::anchored(own)) +
               edgeDisc * countBits(own & Squares::edges) +
               xSquare * countBits(own & Features::xSquares(empty)) +
               cSquare * countBits(own & Features::cSquares(empty));
    }
};

} // namespace flipside
