#pragma once

namespace flipside {

/// How hints and reviews treat one game.
struct StudyPlan {
    int depth = 1;
    /// With this many empty squares or fewer, scores are exact.
    int solveFrom = 0;
    /// Winning chances are tanh(lead / spread), with the lead in pieces. These are the spreads on a
    /// full board and on an empty one. `./run bench chances` fits them.
    double lateSpread = 1;
    double earlySpread = 1;
};

} // namespace flipside
