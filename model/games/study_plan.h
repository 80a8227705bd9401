#pragma once

namespace flipside {

/// How hints and reviews treat one game.
struct StudyPlan {
    int depth = 1;
    /// With this many empty squares or fewer, scores are exact.
    int solveFrom = 0;
    /// The lead, in pieces, at which winning chances are tanh(1): on a full board, and on an empty
    /// one. `./run bench chances` fits them.
    double lateSpread = 1;
    double earlySpread = 1;
};

} // namespace flipside
