#pragma once

#include "model/study/reviewed_line.h"
#include "model/training/drill.h"

namespace flipside {

/// The mistakes of the side that the review attends to, or of both, the worst first.
std::vector<NodeId> mistakesToRetry(const Session& game, const ReviewedLine& line);

/// A drill for each of those. Any move that a review would call good is right.
std::vector<Drill> retryDrills(const Session& game, const ReviewedLine& line);
inline std::vector<Drill> retryDrills(const Session& game) {
    return retryDrills(game, ReviewedLine(game));
}

} // namespace flipside
