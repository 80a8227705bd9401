#include "model/library/explorer.h"

#include <algorithm>
#include <utility>

namespace flipside {

std::vector<Continuation> Explorer::continuations() const {
    std::vector<Continuation> all;
    std::array<GameTally, 64> left = found_;
    // Of moves that are alike, the one that is played most stands for them all.
    for (;;) {
        const auto* most = std::ranges::max_element(left, {}, &GameTally::games);
        if (most->games == 0) {
            break;
        }
        Continuation& one = all.emplace_back(
            Continuation{{}, finder_.movesLike(static_cast<Cell>(most - left.begin()))});
        for (const Move move : one.moves) {
            one += std::exchange(left[toCell<Position8>(move)], {});
        }
    }
    std::ranges::sort(
        all, {}, [](const Continuation& one) { return std::pair(-one.games, one.moves.front()); });
    return all;
}

} // namespace flipside
