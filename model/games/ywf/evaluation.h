#pragma once

#include "model/games/flanking_evaluation.h"
#include "model/games/ywf/position.h"

namespace flipside {

/// As in Reversi, safe pieces win games. But a flanked piece only turns grey, so pieces keep more
/// of their worth, and more still as the board fills.
class YwfEvaluation {
public:
    static Score evaluate(const YwfPosition& position) {
        const int empties = countBits(position.empty());
        const Score piece = std::max(lateFactor * (lateEmpties - empties), 0);
        return moverScore(position) - moverScore(position.passed()) + piece * position.pieceLead() +
               token * position.token();
    }

private:
    static constexpr int lateEmpties = 24;
    static constexpr Score lateFactor = 3;
    static constexpr Score token = 30;
    static constexpr FlankingWeights weights{.maxMobility = 1800,
                                             .movesForHalf = 12,
                                             .cornerMove = 400,
                                             .corner = 700,
                                             .stablePiece = 100,
                                             .edgePiece = 50,
                                             .xSquare = -200,
                                             .cSquare = -60};

    static Score moverScore(const YwfPosition& position) {
        return sideScore<weights>(position, position.flankingSquares() & position.empty());
    }
};

} // namespace flipside
