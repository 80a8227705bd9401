#pragma once

#include "model/games/game.h"
#include "model/rules/score.h"

#include <optional>

namespace flipside {

/// How well one player chose, in one game or in many.
class Accuracy {
public:
    /// A move that was not forced. The scores are the mover's, with it and with the best move.
    void add(const Game& game, Score played, Score best);

    /// From 0 to 1. Empty if there has been nothing to judge.
    std::optional<double> value() const;

private:
    double earned_ = 0;
    double moves_ = 0;
};

} // namespace flipside
