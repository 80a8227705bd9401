#pragma once

#include "model/rules/position.h"

#include <array>
#include <utility>

namespace flipside {

/// Hands out moves, highest priority first. It sorts lazily, as most nodes stop after a move or
/// two.
template <int Size>
class OrderedMoves {
public:
    void add(Cell move, int priority) { keys_[count_++] = priority * 256 + move; }
    bool empty() const { return count_ == 0; }

    Cell takeBest() {
        int best = 0;
        for (int index = 1; index < count_; ++index) {
            best = keys_[index] > keys_[best] ? index : best;
        }
        return static_cast<Cell>(std::exchange(keys_[best], keys_[--count_]) & 255);
    }

    static constexpr int topPriority = 1 << 22;

private:
    std::array<int, Size * Size> keys_;
    int count_ = 0;
};

/// One move of a principal variation search: any but the first gets a null window, and is searched
/// again only if it beats alpha. `score(alpha, beta)` is for the mover.
template <class Scorer>
Score scoutSearch(bool isFirst, Score alpha, Score beta, const Scorer& score) {
    if (!isFirst) {
        const Score scout = score(alpha, alpha + 1);
        if (scout <= alpha || scout >= beta) {
            return scout;
        }
    }
    return score(alpha, beta);
}

} // namespace flipside
