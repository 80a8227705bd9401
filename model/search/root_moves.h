#pragma once

#include "model/search/budget.h"

#include <algorithm>

namespace flipside {

/// The moves that a search chooses between, with the best so far in front.
class RootMoves {
public:
    RootMoves(const GameState& state, const SearchRequest& request)
        : candidates_(request.candidates) {
        if (candidates_.empty()) {
            for (const Move move : state.legalMoves()) {
                candidates_.push_back({move});
            }
        }
    }

    Move best() const { return candidates_.front().move; }
    /// Of the best move, without its bias.
    Score score() const { return score_; }

    /// One round, with `scoreMove(move, alpha, beta)`. False if the budget ran out; a move that had
    /// by then beaten the earlier favourite is kept all the same.
    template <class Scorer>
    bool chooseBest(const Budget& budget, const Scorer& scoreMove) {
        for (auto candidate = candidates_.begin(); candidate != candidates_.end(); ++candidate) {
            Score toBeat = -infiniteScore;
            if (candidate != candidates_.begin()) {
                toBeat = score_ + candidates_.front().bias - candidate->bias;
                const Score probe = scoreMove(candidate->move, toBeat, toBeat + 1);
                if (budget.isExhausted()) {
                    return false;
                }
                if (probe <= toBeat) {
                    continue;
                }
                score_ = probe;
                std::rotate(candidates_.begin(), candidate, candidate + 1);
            }
            const Score score = scoreMove(best(), toBeat, infiniteScore);
            if (budget.isExhausted()) {
                return false;
            }
            score_ = std::max(score, toBeat);
        }
        return true;
    }

private:
    std::vector<Candidate> candidates_;
    Score score_ = 0;
};

} // namespace flipside
