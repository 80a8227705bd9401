#pragma once

#include "model/games/flanking_evaluation.h"
#include "model/games/reversi/solver.h"

namespace flipside {

/// Reversi as it is taught: keep your options, stay off the frontier, and mind the corners.
template <int Size>
class ReversiEvaluation {
    using Position = ReversiPosition<Size>;

public:
    using Solver = ReversiSolver<Size>;

    static Score evaluate(const Position& position) {
        // With an odd number of empty squares the mover can expect the last move.
        const Score parity = countBits(position.empty()) % 2 == 1 ? lastMove : -lastMove;
        return moverScore(position) - moverScore(position.passed()) + parity;
    }

private:
    static constexpr FlankingWeights weights{.maxMobility = 2200,
                                             .movesForHalf = 10,
                                             .cornerMove = 200,
                                             .potentialMobility = 30,
                                             .corner = 500,
                                             .stablePiece = 70,
                                             .edgePiece = 15,
                                             .xSquare = -380,
                                             .cSquare = -110};
    static constexpr Score lastMove = 40;

    static Score moverScore(const Position& position) {
        return sideScore<weights>(position, position.playable());
    }
};

} // namespace flipside
