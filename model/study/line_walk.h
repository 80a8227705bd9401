#pragma once

#include "model/rules/game_state.h"

#include <algorithm>

namespace flipside {

/// A place along a line of legal moves that belongs to no game.
class LineWalk {
public:
    LineWalk(StatePtr start, std::vector<Move> moves)
        : moves_(std::move(moves)), positions_{std::move(start)} {
        for (const Move move : moves_) {
            positions_.push_back(positions_.back()->after(move));
        }
    }

    const std::vector<Move>& moves() const { return moves_; }
    int length() const { return static_cast<int>(moves_.size()); }
    /// How many of the moves have been played.
    int step() const { return step_; }
    const StatePtr& positionAt(int step) const { return positions_[step]; }
    const StatePtr& position() const { return positions_[step_]; }

    /// Stops at either end.
    void goTo(int step) { step_ = std::clamp(step, 0, length()); }

private:
    std::vector<Move> moves_;
    std::vector<StatePtr> positions_;
    int step_ = 0;
};

} // namespace flipside
