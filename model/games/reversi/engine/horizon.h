#pragma once

#include "model/games/reversi/engine/move_list.h"
#include "model/games/reversi/engine/node.h"
#include "model/games/reversi/sight.h"
#include "model/network/network.h"

namespace flipside::engine {

using ReversiNetwork = Network<ReversiSight>;

/// The last move of a search that stops short of the end, and the evaluation behind it.
template <class C>
class Horizon {
public:
    explicit Horizon(const ReversiNetwork& network) : network_(network) {}

    std::uint64_t nodes() const { return nodes_; }

    Score evaluate(Discs discs, Bits moves) {
        return C::run([](Horizon* self, auto... all) { return self->judge(all...); }, this, discs,
                      moves);
    }

    /// The node must have a move.
    [[gnu::always_inline]] Score searchLastMove(const Node& node) {
        Choice choice;
        for (Bits left = node.moves; left != 0 && choice.score < node.beta;) {
            const Cell cell = mostPromising(left, node.discs);
            left ^= Squares::bit(cell);
            const Option option = Option::of(C{}, node.discs, cell);
            choice.consider(-evaluate(option.next, option.replies), cell);
        }
        credit(node.discs, node.moves, choice.move);
        return choice.score;
    }

    /// How often a square has lately been the best where it was legal.
    int merit(Discs discs, Cell cell) const { return merits_[discs.empties() % 2][cell]; }

private:
    void credit(Discs discs, Bits moves, Cell best) {
        constexpr int fullMerit = 1 << 12;
        constexpr int fading = 4;
        auto& merits = merits_[discs.empties() % 2];
        for (; moves != 0; moves &= moves - 1) {
            merits[firstCell(moves)] -= merits[firstCell(moves)] >> fading;
        }
        merits[best] += fullMerit;
    }

    [[gnu::always_inline]] Score judge(Discs discs, Bits moves) {
        ++nodes_;
        const Bits replies = playable(C{}, discs.passed());
        if (moves == 0) {
            return replies == 0 ? discs.finalMargin() * onePiece
                                : -evaluate(discs.passed(), replies);
        }
        return network_.evaluate(C{},
                                 ReversiSight::glance(discs.own, discs.theirs, moves, replies));
    }

    Cell mostPromising(Bits moves, Discs discs) const {
        int best = 0;
        for (; moves != 0; moves &= moves - 1) {
            best = std::max(best, merit(discs, firstCell(moves)) * squareCount + firstCell(moves));
        }
        return static_cast<Cell>(best % squareCount);
    }

    const ReversiNetwork& network_;
    /// By whether the empty squares are odd, which but for passes tells the sides apart.
    std::array<std::array<int, squareCount>, 2> merits_{};
    std::uint64_t nodes_ = 0;
};

} // namespace flipside::engine
