#pragma once

#include "model/games/game.h"
#include "model/rules/score.h"

#include <optional>

namespace flipside {

/// How well one player chose, in one game or in many. It rests on the pieces lost, whoever is
/// winning: it halves for each smallestSlip that is lost a move, on average. On 8×8 that is 3
/// discs.
class Accuracy {
public:
    /// A move that was not forced. The scores are the mover's, with it and with the best move.
    void add(const Game& game, Score played, Score best);

    /// From 0 to 1. Empty if there has been nothing to judge.
    std::optional<double> value() const;

private:
    double halvings_ = 0;
    /// The moves, each counted by how much it had left to lose.
    double choices_ = 0;
    bool isEmpty_ = true;
};

} // namespace flipside
