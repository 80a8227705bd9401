#include "model/library/explorer.h"

#include <algorithm>

namespace flipside {

std::vector<Continuation> Explorer::continuations() const {
    std::vector<Continuation> all;
    for (std::size_t cell = 0; cell < found_.size(); ++cell) {
        if (found_[cell].games > 0) {
            all.push_back({found_[cell], finder_.movesLike(static_cast<Cell>(cell))});
        }
    }
    std::ranges::sort(all, {}, [](const Continuation& one) { return std::pair(-one.games, one.moves.front()); });
    return all;
}

} // namespace flipside
