#pragma once

#include "model/search/budget.h"
#include "model/search/hash_table.h"
#include "model/search/ordered_moves.h"

namespace flipside {

/// Scores an unfinished position for the side to move, well inside ±winBonus.
template <class E, class P>
concept Evaluation = requires(const E evaluation, const P position) {
    { evaluation.evaluate(position) } -> std::same_as<Score>;
};

/// Fixed-depth search, the same for every game. Scores mean nothing once the budget has run out.
template <GamePosition P, Evaluation<P> E>
class AlphaBeta {
public:
    AlphaBeta(const E& evaluation, Path path, HashTable& table, Budget& budget)
        : evaluation_(evaluation), path_(std::move(path)), table_(table), budget_(budget) {}

    /// The score of a move, for the side that plays it. The depth includes that move.
    Score scoreMove(const P& position, Cell move, int depth, Score alpha, Score beta) {
        const Path::Step step(path_, position, move);
        return -search(position.play(move), depth - 1, -beta, -alpha);
    }

    /// Counts the scores that came from the evaluation. A search that adds none is exact.
    std::uint64_t estimates() const { return estimates_; }

private:
    /// From here up, evaluating every child to order the moves saves more than it costs.
    static constexpr int evaluatedOrderDepth = 3;
    static constexpr int historyLimit = 1 << 20;

    Score search(const P& position, int depth, Score alpha, Score beta) {
        if (!budget_.spendOne()) {
            return 0;
        }
        if (depth == 0) {
            return scoreLeaf(position);
        }

        const std::uint64_t key = position.hash();
        const HashTable::Entry entry = table_.find(key);
        // Where repetition is banned, a score depends on the path, unless no earlier position can
        // recur.
        const bool isPathIndependent = path_.isFresh();
        if (isPathIndependent && entry.covers(depth)) {
            if (const auto score = entry.cutoff(alpha, beta)) {
                estimates_ += entry.depth == HashTable::solvedDepth ? 0 : 1;
                return *score;
            }
        }

        auto moves = order(position, depth, entry.move);
        if (moves.empty()) {
            return decidedScore(position.finalMargin());
        }
        const std::uint64_t estimatesBefore = estimates_;
        const auto [move, score] = searchMoves(position, moves, depth, alpha, beta);
        if (budget_.isExhausted()) {
            return 0;
        }
        if (isPathIndependent) {
            const bool solved = estimates_ == estimatesBefore;
            table_.store(key, HashTable::Entry::of(solved ? HashTable::solvedDepth : depth, move,
                                                   score, alpha, beta));
        } else {
            table_.store(key, {.move = move});
        }
        return score;
    }

    Score scoreLeaf(const P& position) {
        if (position.isOver(path_)) {
            return decidedScore(position.finalMargin());
        }
        ++estimates_;
        return evaluation_.evaluate(position);
    }

    std::pair<Cell, Score> searchMoves(const P& position, OrderedMoves<P::size>& moves, int depth,
                                       Score alpha, Score beta) {
        Cell bestMove = passCell;
        Score best = -infiniteScore;
        while (!moves.empty() && best < beta && !budget_.isExhausted()) {
            const Cell move = moves.takeBest();
            // A leaf's score is the same in any window, so a null-window search would be wasted.
            const bool needsNoScout = best == -infiniteScore || depth == 1;
            const Score score =
                scoutSearch(needsNoScout, std::max(alpha, best), beta, [&](Score low, Score high) {
                    return scoreMove(position, move, depth, low, high);
                });
            if (score > best) {
                best = score;
                bestMove = move;
            }
        }
        if (best >= beta) {
            int& history = history_[position.sideToMove()][bestMove];
            history = std::min(history + depth * depth, historyLimit);
        }
        return {bestMove, best};
    }

    OrderedMoves<P::size> order(const P& position, int depth, Cell hashMove) const {
        OrderedMoves<P::size> ordered;
        for (const Cell move : position.moves(path_)) {
            if (move == hashMove) {
                ordered.add(move, OrderedMoves<P::size>::topPriority);
            } else if (depth >= evaluatedOrderDepth) {
                ordered.add(move, -evaluation_.evaluate(position.play(move)));
            } else {
                ordered.add(move, history_[position.sideToMove()][move]);
            }
        }
        return ordered;
    }

    const E& evaluation_;
    Path path_;
    HashTable& table_;
    Budget& budget_;
    /// The history heuristic: how often each square has caused a cutoff, weighted by depth.
    PerSide<std::array<int, passCell + 1>> history_;
    std::uint64_t estimates_ = 0;
};

} // namespace flipside
