#pragma once

#include "model/rules/position_state.h"

#include <deque>
#include <vector>

namespace flipside {

/// Follows one line of any game, forward and back. It makes no GameState for each move, which is
/// what lets a file of a hundred thousand games be checked in a second.
class Referee {
public:
    virtual ~Referee() = default;

    /// Plays the move if it is legal.
    virtual bool play(Move move) = 0;
    /// There must be a move to take back.
    virtual void takeBack() = 0;
    virtual Side sideToMove() const = 0;
    virtual StatePtr state() const = 0;
};

template <GamePosition P>
class RefereeOf final : public Referee {
public:
    explicit RefereeOf(const P& start) {
        positions_.reserve(P::size * P::size);
        positions_.push_back(start);
    }

    bool play(Move move) override {
        if (!move.isPass() && (move.square().column >= P::size || move.square().row >= P::size)) {
            return false;
        }
        const Cell cell = toCell<P>(move);
        const auto legal = positions_.back().moves(path_);
        if (std::ranges::find(legal, cell) == legal.end()) {
            return false;
        }
        if constexpr (P::bansRepetition) {
            steps_.emplace_back(path_, positions_.back(), cell);
        }
        positions_.push_back(positions_.back().play(cell));
        return true;
    }

    void takeBack() override {
        positions_.pop_back();
        if constexpr (P::bansRepetition) {
            steps_.pop_back();
        }
    }

    Side sideToMove() const override { return positions_.back().sideToMove(); }
    StatePtr state() const override {
        return std::make_shared<PositionState<P>>(positions_.back(), path_);
    }

private:
    std::vector<P> positions_;
    Path path_;
    std::deque<Path::Step<P>> steps_;
};

} // namespace flipside
