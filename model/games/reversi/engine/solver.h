#pragma once

#include "model/games/reversi/engine/last_squares.h"
#include "model/games/reversi/engine/move_list.h"
#include "model/games/reversi/engine/stability.h"

#include <vector>

namespace flipside::engine {

/// Solves small endgames on one thread, too quickly to need stopping. Scores are as in LastSquares.
template <class C>
class Solver {
public:
    static constexpr int fewestEmpties = 5;
    /// With more, ordering moves by the network saves more than it costs.
    static constexpr int mostEmpties = 12;

    /// The search that it serves starts with this many empty squares.
    explicit Solver(int empties) : memoSize_(std::size_t{1} << std::clamp(empties - 4, 1, 14)) {}

    std::uint64_t nodes() const { return last_.nodes; }

    int solve(Discs discs, Bits moves, int alpha) {
        memos_.resize(memoSize_);
        return solveMany(discs, moves, alpha, oddQuarters(discs.empty()));
    }

private:
    /// Small endgames recur within a few moves or not at all, so they have a table of their own,
    /// which stays in the processor's cache.
    struct Memo {
        std::uint64_t key = 0;
        std::int8_t lower = -squareCount;
        std::int8_t upper = squareCount;
        Cell move = passCell;
    };

    static constexpr int noMove = -squareCount - 1;
    static constexpr int topPriority = 1 << 20;

    Memo& memoOf(std::uint64_t key) { return memos_[key & (memoSize_ - 1)]; }

    int solveMany(Discs discs, Bits moves, int alpha, Bits odd) {
        return C::run([](Solver* self, auto... all) { return self->many(all...); }, this, discs,
                      moves, alpha, odd);
    }
    int solveFour(Discs discs, int alpha, Bits odd) {
        return C::run([](Solver* self, auto... all) { return self->four(all...); }, this, discs,
                      alpha, odd);
    }

    [[gnu::always_inline]] int many(Discs discs, Bits moves, int alpha, Bits odd) {
        ++last_.nodes;
        const int empties = discs.empties();
        if (const int ceiling = scoreCeiling(discs, empties, alpha); ceiling <= alpha) {
            return ceiling;
        }
        if (moves == 0) {
            const Bits replies = playable(C{}, discs.passed());
            return replies == 0 ? discs.finalMargin()
                                : -solveMany(discs.passed(), replies, -alpha - 1, odd);
        }
        if (empties == fewestEmpties || std::has_single_bit(moves)) {
            return inParityOrder(discs, moves, alpha, odd);
        }

        const std::uint64_t key = discs.key();
        Memo& place = memoOf(key);
        Memo memo = place.key == key ? place : Memo{key};
        if (memo.lower > alpha || memo.upper <= alpha) {
            return memo.lower > alpha ? memo.lower : memo.upper;
        }
        const int score = fastestFirst(discs, moves, alpha, odd, memo.move);
        (score > alpha ? memo.lower : memo.upper) = static_cast<std::int8_t>(score);
        place = memo;
        return score;
    }

    /// `move` comes in as the one to try first, and goes out as any that beat alpha.
    [[gnu::always_inline]] int fastestFirst(Discs discs, Bits moves, int alpha, Bits odd,
                                            Cell& move) {
        MoveList options(C{}, discs, moves);
        for (Option& option : options) {
            __builtin_prefetch(&memoOf(option.next.key()));
            option.priority = option.cell == move ? topPriority : quickness(option, odd);
        }
        int best = noMove;
        while (!options.empty()) {
            const Option& option = options.takeBest();
            best = std::max(best, -solveMany(option.next, option.replies, -alpha - 1,
                                             odd ^ quarters[option.cell]));
            if (best > alpha) {
                move = option.cell;
                break;
            }
        }
        return best;
    }

    [[gnu::always_inline]] int inParityOrder(Discs discs, Bits moves, int alpha, Bits odd) {
        const bool leavesFour = discs.empties() == fewestEmpties;
        int best = noMove;
        while (moves != 0 && best <= alpha) {
            Bits first = (moves & odd) != 0 ? moves & odd : moves;
            first = (first & Squares::corners) != 0 ? first & Squares::corners : first;
            const Cell cell = firstCell(first);
            moves ^= Squares::bit(cell);
            const Discs next = discs.play(cell, flips(C{}, discs, cell));
            const Bits nextOdd = odd ^ quarters[cell];
            best = std::max(best, leavesFour
                                      ? -solveFour(next, -alpha - 1, nextOdd)
                                      : -solveMany(next, playable(C{}, next), -alpha - 1, nextOdd));
        }
        return best;
    }

    [[gnu::always_inline]] int four(Discs discs, int alpha, Bits odd) {
        if (const int ceiling = scoreCeiling(discs, 4, alpha); ceiling <= alpha) {
            return ceiling;
        }
        std::array<int, 4> cells{};
        Bits first = discs.empty() & odd;
        Bits later = discs.empty() & ~odd;
#pragma GCC unroll 4
        for (int& cell : cells) {
            cell = firstCell(first != 0 ? first : later);
            first &= first - 1;
            later &= ~Squares::bit(cell);
        }
        return last_.solve(discs, alpha, cells);
    }

    LastSquares<C> last_;
    std::vector<Memo> memos_;
    std::size_t memoSize_;
};

} // namespace flipside::engine
