#pragma once

#include "model/games/reversi/engine/move_list.h"
#include "model/games/reversi/engine/node.h"
#include "model/games/reversi/feature_set.h"

namespace flipside::engine {

/// The last ply of a midgame search, and the evaluation of its leaves.
template <class C>
class LeafSearch {
public:
    explicit LeafSearch(const ReversiNetwork& network) : network_(network) {}

    std::uint64_t nodes() const { return nodes_; }

    Score evaluate(Discs discs, Bits moves) {
        return C::run([](LeafSearch* self, auto... all) { return self->evaluateInline(all...); },
                      this, discs, moves);
    }

    /// The node must have a move.
    [[gnu::always_inline]] Score searchDepthOne(const Node& node) {
        BestMove best;
        for (Bits left = node.moves; left != 0 && best.score < node.beta;) {
            const Cell cell = bestByHistory(left, node.discs);
            left ^= Squares::bit(cell);
            const Child child = Child::of(C{}, node.discs, cell);
            best.consider(-evaluate(child.next, child.replies), cell);
        }
        updateHistory(node.discs, node.moves, best.move);
        return best.score;
    }

    /// The history heuristic: how often a square has lately been the best move when it was legal.
    int history(Discs discs, Cell cell) const { return history_[discs.empties() % 2][cell]; }

private:
    void updateHistory(Discs discs, Bits moves, Cell best) {
        constexpr int bonus = 1 << 12;
        constexpr int decayShift = 4;
        auto& scores = history_[discs.empties() % 2];
        for (; moves != 0; moves &= moves - 1) {
            scores[firstCell(moves)] -= scores[firstCell(moves)] >> decayShift;
        }
        scores[best] += bonus;
    }

    [[gnu::always_inline]] Score evaluateInline(Discs discs, Bits moves) {
        ++nodes_;
        const Bits replies = playable(C{}, discs.passed());
        if (moves == 0) {
            return replies == 0 ? discs.finalMargin() * onePiece
                                : -evaluate(discs.passed(), replies);
        }
        return network_.evaluate(C{},
                                 ReversiFeatureSet::input(discs.own, discs.theirs, moves, replies));
    }

    Cell bestByHistory(Bits moves, Discs discs) const {
        int best = 0;
        for (; moves != 0; moves &= moves - 1) {
            best =
                std::max(best, history(discs, firstCell(moves)) * squareCount + firstCell(moves));
        }
        return static_cast<Cell>(best % squareCount);
    }

    const ReversiNetwork& network_;
    /// Indexed by the parity of the empty squares, which tells the sides apart until one passes.
    std::array<std::array<int, squareCount>, 2> history_{};
    std::uint64_t nodes_ = 0;
};

} // namespace flipside::engine
