#pragma once

#include "model/study/analyst.h"

namespace flipside {

/// A hint, and how much of it has been given away.
class SteppedHint {
public:
    enum class Step : std::uint8_t { Idea, Area, Move };

    /// With only one legal move there is nothing to find, so it begins at the last step.
    SteppedHint(const GameState& state, Hint hint)
        : hint_(std::move(hint)), step_(state.legalMoves().size() > 1 ? Step::Idea : Step::Move) {}

    const Hint& hint() const { return hint_; }
    Step step() const { return step_; }
    /// Stops at the move.
    void advance() { step_ = step_ == Step::Idea ? Step::Area : Step::Move; }

private:
    Hint hint_;
    Step step_;
};

} // namespace flipside
