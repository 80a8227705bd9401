#include "model/study/accuracy.h"

#include "model/study/verdict.h"

#include <algorithm>
#include <cmath>

namespace flipside {

void Accuracy::add(const Game& game, Score played, Score best) {
    // So that one disaster does not hide how all the other moves were played.
    constexpr double mostHalvings = 5;
    ++moves_;
    if (game.facts().countsPieces) {
        halvings_ +=
            std::min(static_cast<double>(best - played) / smallestSlip(game), mostHalvings);
    } else if (played < best) {
        // With no pieces to count, the only loss is of the result.
        halvings_ += mostHalvings;
    }
}

std::optional<double> Accuracy::value() const {
    return moves_ > 0 ? std::optional(std::exp2(-halvings_ / moves_)) : std::nullopt;
}

} // namespace flipside
