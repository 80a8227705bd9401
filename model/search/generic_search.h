#pragma once

#include "model/rules/position_state.h"
#include "model/search/alpha_beta.h"
#include "model/search/principal_variation.h"
#include "model/search/root_moves.h"

#include <functional>

namespace flipside {

/// The search that works for any game: iterative deepening of AlphaBeta on one thread, then an
/// exact solve if the evaluation names a `Solver` and few enough squares are left.
template <GamePosition P, Evaluation<P> E>
class GenericSearch {
public:
    GenericSearch(const E& evaluation, const PositionState<P>& state, const SearchRequest& request,
                  HashTable& table)
        : state_(state), position_(state.position()), empties_(state.board().count(Piece::Empty)),
          limits_(request.limits), wantsLine_(request.wantsLine), moves_(state, request),
          table_(table), budget_(request), search_(evaluation, state.path(), table, budget_) {}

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
    /// The share of the budget for finding a move that the solver tries first, and falls back on if
    /// it runs out of time.
    static constexpr double shareBeforeSolving = 0.1;
    /// An iteration that began after this share of the budget would seldom finish its first move.
    static constexpr double shareBeforeLastDepth = 0.7;

    void deepen(int lastDepth, double share) {
        for (int depth = 1; depth <= std::max(lastDepth, 1); ++depth) {
            const std::uint64_t estimatesBefore = search_.estimates();
            if (!moves_.chooseBest(budget_, [&](Move move, Score alpha, Score beta) {
                    return search_.scoreMove(position_, toCell<P>(move), depth, alpha, beta);
                })) {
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
        result_.exact = moves_.chooseBest(budget_, [&](Move move, Score alpha, Score beta) {
            return -solver.solve(position_.play(toCell<P>(move)), -beta, -alpha);
        });
        result_.depth = result_.exact ? empties_ : result_.depth;
    }

    SearchResult finish() {
        result_.move = moves_.best();
        result_.score = moves_.score();
        result_.nodes = budget_.nodes();
        if (wantsLine_) {
            result_.line = principalVariation(state_, result_, table_, std::mem_fn(&P::hash));
        }
        return result_;
    }

    const PositionState<P>& state_;
    P position_;
    int empties_;
    SearchLimits limits_;
    bool wantsLine_;
    RootMoves moves_;
    HashTable& table_;
    Budget budget_;
    AlphaBeta<P, E> search_;
    SearchResult result_;
};

template <GamePosition P, Evaluation<P> E>
SearchResult genericSearch(const PositionState<P>& state, const SearchRequest& request,
                           const E& evaluation, HashTable& table) {
    return GenericSearch(evaluation, state, request, table).run();
}

} // namespace flipside
