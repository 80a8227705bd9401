#pragma once

#include "model/training/drill.h"

namespace flipside {

/// The person's mistakes on the line on the board, the worst first; those of both sides unless
/// exactly one person plays.
std::vector<NodeId> mistakesToRetry(const Session& game);

/// A drill for each of those. Any move that a review would call good is right.
std::vector<Drill> retryDrills(const Session& game);

} // namespace flipside
