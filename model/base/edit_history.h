#pragma once

#include <cstddef>
#include <utility>
#include <vector>

namespace flipside {

/// The linear history of painting a grid. A new edit drops what could have been redone.
template <class State>
class EditHistory {
public:
    explicit EditHistory(State start) : states_{std::move(start)} {}

    const State& current() const { return states_[cursor_]; }
    const std::vector<State>& states() const { return states_; }
    std::size_t cursor() const { return cursor_; }

    /// An edit that changes nothing is no step.
    void record(State next) {
        if (next == current()) {
            return;
        }
        states_.erase(states_.begin() + static_cast<std::ptrdiff_t>(++cursor_), states_.end());
        states_.push_back(std::move(next));
    }

    bool canUndo() const { return cursor_ > 0; }
    bool canRedo() const { return cursor_ + 1 < states_.size(); }
    void undo() { cursor_ -= canUndo() ? 1 : 0; }
    void redo() { cursor_ += canRedo() ? 1 : 0; }

private:
    std::vector<State> states_;
    std::size_t cursor_ = 0;
};

} // namespace flipside
