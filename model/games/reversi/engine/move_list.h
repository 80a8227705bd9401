#pragma once

#include "model/games/reversi/engine/vector_moves.h"

#include <algorithm>
#include <limits>

namespace flipside::engine {

struct Option {
    Discs next;
    /// The moves that it leaves to the opponent.
    Bits replies;
    int priority;
    Cell cell;

    template <class C>
    [[gnu::always_inline]] static Option of(C cpu, Discs discs, Cell cell) {
        const Discs next = discs.play(cell, flips(cpu, discs, cell));
        return {next, playable(cpu, next), 0, cell};
    }
};

/// The moves of a position, handed out by priority. It sorts lazily, as most nodes stop after a
/// move or two.
class MoveList {
public:
    template <class C>
    [[gnu::always_inline]] MoveList(C cpu, Discs discs, Bits moves) {
        for (; moves != 0; moves &= moves - 1) {
            options_[count_++] = Option::of(cpu, discs, firstCell(moves));
        }
    }

    /// Of those that have not been taken.
    bool empty() const { return taken_ == count_; }
    int size() const { return count_ - taken_; }
    Option* begin() { return options_.data(); }
    Option* end() { return options_.data() + count_; }

    const Option& takeBest() {
        // With the index in the low bits, finding the best takes no branch.
        int best = std::numeric_limits<int>::min();
        for (int index = 0; index < count_; ++index) {
            best = std::max(best, options_[index].priority * squareCount + index);
        }
        Option& option = options_[best & (squareCount - 1)];
        option.priority = std::numeric_limits<int>::min() / squareCount;
        ++taken_;
        return option;
    }

private:
    /// A game never has more than 33, but a position that was set up can.
    std::array<Option, squareCount> options_;
    int count_ = 0;
    int taken_ = 0;
};

/// The quarters with an odd number of empty squares. Who moves there first tends to move last.
inline Bits oddQuarters(Bits empty) {
    Bits odd = 0;
    for (const int corner : {0, 7, 56, 63}) {
        odd |= countBits(empty & quarters[corner]) % 2 == 1 ? quarters[corner] : 0;
    }
    return odd;
}

/// Fastest first: a move that leaves few replies has a small tree, and is usually good as well.
inline int quickness(const Option& option, Bits odd) {
    constexpr Bits besideCorners = Squares::neighbours(Squares::corners);
    const auto isIn = [&](Bits squares) { return static_cast<int>(squares >> option.cell & 1); };
    const Bits laterReplies = Squares::neighbours(option.next.theirs) & option.next.empty();
    const int replies = countBits(option.replies) + countBits(option.replies & Squares::corners);
    return 40 * isIn(odd) + 30 * isIn(Squares::corners) - 15 * isIn(besideCorners) - 100 * replies -
           15 * countBits(laterReplies);
}

} // namespace flipside::engine
