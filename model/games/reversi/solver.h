#pragma once

#include "model/games/reversi/position.h"
#include "model/search/budget.h"
#include "model/search/hash_table.h"
#include "model/search/ordered_moves.h"

namespace flipside {

/// Plays Reversi out to the end. Scores are on the search's scale: see decidedScore.
template <int Size>
class ReversiSolver {
    using Position = ReversiPosition<Size>;
    using Squares = Grid<Size>;
    using Bits = Bitboard<Size>;

public:
    ReversiSolver(HashTable& table, Budget& budget) : table_(table), budget_(budget) {}

    Score solve(const Position& position, Score alpha, Score beta) {
        if (countBits(position.empty()) <= fewEmpties) {
            return solveFew(position, alpha, beta, false);
        }
        if (!budget_.spendOne()) {
            return 0;
        }
        const Bits playable = position.playable();
        if (playable == 0) {
            return position.passed().playable() == 0 ? decidedScore(position.finalMargin())
                                                     : -solve(position.passed(), -beta, -alpha);
        }

        const std::uint64_t key = position.hash();
        const HashTable::Entry known = table_.find(key);
        if (known.covers(HashTable::solvedDepth)) {
            if (const auto score = known.cutoff(alpha, beta)) {
                return *score;
            }
        }

        auto moves = fastestFirst(position, playable, known.move);
        Cell bestMove = passCell;
        Score best = -infiniteScore;
        while (!moves.empty() && best < beta) {
            const Cell move = moves.takeBest();
            const Position next = position.play(move);
            const Score score =
                scoutSearch(best == -infiniteScore, std::max(alpha, best), beta,
                            [&](Score low, Score high) { return -solve(next, -high, -low); });
            if (budget_.isExhausted()) {
                return 0;
            }
            if (score > best) {
                best = score;
                bestMove = move;
            }
        }
        table_.store(key,
                     HashTable::Entry::of(HashTable::solvedDepth, bestMove, best, alpha, beta));
        return best;
    }

private:
    /// Below this, ordering and hashing cost more than the nodes that they save.
    static constexpr int fewEmpties = 5;

    /// Moves that leave few replies lead to small trees, and are usually good as well.
    static OrderedMoves<Size> fastestFirst(const Position& position, Bits playable, Cell hashMove) {
        OrderedMoves<Size> moves;
        for (const Cell move : Squares::cells(playable)) {
            const Bits replies = position.play(move).playable();
            const int danger = 2 * (countBits(replies) + countBits(replies & Squares::corners)) -
                               countBits(Squares::bit(move) & Squares::corners);
            moves.add(move, move == hashMove ? OrderedMoves<Size>::topPriority : -danger);
        }
        return moves;
    }

    Score solveFew(const Position& position, Score alpha, Score beta, bool afterPass) {
        budget_.spendOne();
        Score best = -infiniteScore;
        for (Bits left = position.empty(); left != 0 && best < beta; left &= left - 1) {
            const Cell move = firstCell(left);
            if (const Bits flipped = position.flips(move); flipped != 0) {
                best = std::max(best, -solveFew(position.play(move, flipped), -beta,
                                                -std::max(alpha, best), false));
            }
        }
        if (best != -infiniteScore) {
            return best;
        }
        if (afterPass || position.empty() == 0) {
            return decidedScore(position.finalMargin());
        }
        return -solveFew(position.passed(), -beta, -alpha, true);
    }

    HashTable& table_;
    Budget& budget_;
};

} // namespace flipside
