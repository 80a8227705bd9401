#pragma once

#include "model/game/position_state.h"
#include "model/search/alpha_beta.h"

#include <algorithm>

namespace flipside {

/// One whole search: ever deeper until a limit is met, then to the end of the game if the
/// evaluation names a `Solver` and few enough squares are left.
template <GamePosition P, Evaluation<P> E>
class Deepening {
public:
    Deepening(const PositionState<P>& state, const SearchRequest& request, HashTable& table)
        : position_(state.position()), empties_(state.board().count(Piece::Empty)),
          limits_(request.limits), candidates_(request.candidates), table_(table), budget_(request),
          search_(state.path(), table, budget_) {
        if (candidates_.empty()) {
            for (const Move move : state.legalMoves()) {
                candidates_.push_back({move});
            }
        }
    }

    SearchResult run() {
        table_.beginSearch();
        if constexpr (requires { typename E::Solver; }) {
            if (empties_ <= limits_.solveFrom) {
                deepen(std::min(limits_.depth, empties_ / 2 + 1), shareBeforeSolving);
                solve<typename E::Solver>();
                return finish();
            }
        }
        deepen(limits_.depth, shareBeforeLastDepth);
        return finish();
    }

private:
    /// The solver needs a move to start with, and to fall back on if it runs out of time.
    static constexpr double shareBeforeSolving = 0.1;
    /// Begun any later, a depth would seldom get past its first move.
    static constexpr double shareBeforeLastDepth = 0.7;

    void deepen(int lastDepth, double share) {
        for (int depth = 1; depth <= std::max(lastDepth, 1); ++depth) {
            const std::uint64_t estimatesBefore = search_.estimates();
            const bool complete = chooseBest([&](Cell move, Score alpha, Score beta) {
                return search_.scoreMove(position_, move, depth, alpha, beta);
            });
            if (!complete) {
                return;
            }
            result_.depth = depth;
            result_.exact = search_.estimates() == estimatesBefore;
            budget_.enforce();
            if (result_.exact || budget_.hasUsed(share)) {
                return;
            }
        }
    }

    template <class Solver>
    void solve() {
        if (result_.exact) {
            return;
        }
        Solver solver(table_, budget_);
        result_.exact = chooseBest([&](Cell move, Score alpha, Score beta) {
            return -solver.solve(position_.play(move), -beta, -alpha);
        });
        result_.depth = result_.exact ? empties_ : result_.depth;
    }

    /// Brings the best candidate to the front. False if the budget ran out; a move that had by then
    /// beaten the earlier favourite is kept all the same.
    template <class Scorer>
    bool chooseBest(const Scorer& scoreMove) {
        Score best = -infiniteScore;
        for (auto candidate = candidates_.begin(); candidate != candidates_.end(); ++candidate) {
            const bool isFirst = candidate == candidates_.begin();
            const Score toBeat = isFirst ? -infiniteScore : best - candidate->bias;
            const Score score =
                probeThenSearch(isFirst, toBeat, infiniteScore, [&](Score alpha, Score beta) {
                    return scoreMove(toCell<P>(candidate->move), alpha, beta);
                });
            if (budget_.isExhausted()) {
                return false;
            }
            if (score > toBeat) {
                best = score + candidate->bias;
                result_.score = score;
                std::rotate(candidates_.begin(), candidate, candidate + 1);
            }
        }
        return true;
    }

    SearchResult finish() {
        result_.move = candidates_.front().move;
        result_.nodes = budget_.nodes();
        return result_;
    }

    P position_;
    int empties_;
    SearchLimits limits_;
    std::vector<Candidate> candidates_;
    HashTable& table_;
    Budget budget_;
    AlphaBeta<P, E> search_;
    SearchResult result_;
};

} // namespace flipside
