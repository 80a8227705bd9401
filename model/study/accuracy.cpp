#include "model/study/accuracy.h"

#include <cmath>

namespace flipside {

void Accuracy::add(const Game& /*game*/, Score played, Score best) {
    earned_ += std::exp2(-inPieces(best - played) / 1.5);
    moves_ += 1;
}

std::optional<double> Accuracy::value() const {
    return moves_ > 0 ? std::optional(earned_ / moves_) : std::nullopt;
}

} // namespace flipside
