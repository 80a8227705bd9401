#pragma once

#include "model/base/board_features.h"
#include "model/games/ywf/position.h"

namespace flipside {

/// As in Reversi, safe pieces win games. But a flanked piece only turns grey, so pieces keep more
/// of their worth, and more still as the board fills.
class YwfEvaluation {
    using Squares = YwfPosition::Squares;
    using Features = BoardFeatures<YwfPosition::size>;
    using Bits = YwfPosition::Bits;

public:
    static Score evaluate(const YwfPosition& position) {
        const int empties = countBits(position.empty());
        const Score piece = std::max(lateFactor * (lateEmpties - empties), 0);
        return merit(position) - merit(position.passed()) + piece * position.pieceLead() +
               token * position.token();
    }

private:
    static constexpr int lateEmpties = 24;
    static constexpr Score lateFactor = 3;
    static constexpr Score token = 30;
    static constexpr Score corner = 700;
    static constexpr Score cornerInReach = 400;
    static constexpr Score anchoredPiece = 100;
    static constexpr Score xSquare = -200;
    static constexpr Score cSquare = -60;
    static constexpr Score edgePiece = 50;

    static constexpr Score mobility(int plays) { return 1800 * plays / (plays + 12); }

    static Score merit(const YwfPosition& position) {
        const Bits own = position.own();
        const Bits empty = position.empty();
        const Bits plays = position.flankingSquares() & empty;
        return mobility(countBits(plays)) + cornerInReach * countBits(plays & Squares::corners) +
               corner * countBits(own & Squares::corners) +
               anchoredPiece * countBits(Features::anchored(own)) +
               edgePiece * countBits(own & Squares::edges) +
               xSquare * countBits(own & Features::xSquares(empty)) +
               cSquare * countBits(own & Features::cSquares(empty));
    }
};

} // namespace flipside
