#pragma once

#include "model/rules/position.h"

#include <vector>

namespace flipside {

/// What a search makes of one move.
struct ScoredLine {
    /// The move, and then the play that the search expects. Passes are included.
    std::vector<Move> moves;
    /// For the side that makes the move.
    Score score = 0;
    int depth = 0;
    /// Whether the score is that of perfect play to the end.
    bool exact = false;

    Move move() const { return moves.front(); }

    bool operator==(const ScoredLine&) const = default;
};

/// A move that was played, beside the best one.
struct Appraisal {
    ScoredLine played;
    /// Empty if no move is better.
    std::optional<ScoredLine> better;

    const ScoredLine& best() const { return better ? *better : played; }
    Score loss() const { return best().score - played.score; }
    bool isExact() const { return played.exact && best().exact; }

    bool operator==(const Appraisal&) const = default;
};

} // namespace flipside
