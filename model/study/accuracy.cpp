#include "model/study/accuracy.h"

#include "model/study/verdict.h"

#include <algorithm>
#include <cmath>

namespace flipside {

void Accuracy::add(const Game& game, Score played, Score best) {
    // So that one disaster does not hide how all the other moves were played.
    constexpr double mostHalvings = 8;
    constexpr double halvingsOfResult = 5;
    isEmpty_ = false;
    if (!game.facts().countsPieces) {
        // The only loss is of the result, and a lost game has none left to lose.
        halvings_ += played < best ? halvingsOfResult : 0;
        choices_ += best < 0 ? 0 : 1;
        return;
    }
    halvings_ += std::min(static_cast<double>(best - played) / smallestSlip(game), mostHalvings);
    // Near a wipeout any move loses little, which would flatter the worst play.
    const double squares = game.size() * game.size();
    choices_ += std::clamp((squares + inPieces(best)) / (squares / 2), 0.0, 1.0);
}

std::optional<double> Accuracy::value() const {
    return isEmpty_ ? std::nullopt : std::optional(std::exp2(-halvings_ / std::max(choices_, 1.0)));
}

} // namespace flipside
