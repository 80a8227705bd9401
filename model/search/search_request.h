#pragma once

#include "model/game/position.h"

#include <chrono>
#include <optional>
#include <stop_token>
#include <vector>

namespace flipside {

/// Added to the margin of a won game, so that any win outweighs any estimate.
inline constexpr Score winBonus = 20'000;
inline constexpr Score infiniteScore = 32'000;

constexpr Score decidedScore(Score margin) {
    if (margin == 0) {
        return 0;
    }
    return margin > 0 ? margin + winBonus : margin - winBonus;
}

/// For people and protocols: without the bonus of a won game.
constexpr double inPieces(Score score) {
    const Score bonus = score > winBonus ? winBonus : 0;
    return static_cast<double>(score < -winBonus ? score + winBonus : score - bonus) / onePiece;
}

struct SearchLimits {
    static constexpr int maxDepth = 100;

    /// A pass counts as one move.
    int depth = maxDepth;
    /// With this many empty squares or fewer, a game that has a solver is solved whatever `depth`.
    int solveFrom = 0;
    std::optional<std::uint64_t> nodes;
    std::optional<std::chrono::milliseconds> time;

    bool operator==(const SearchLimits&) const = default;
};

struct Candidate {
    Move move;
    /// Added to the move's score when the best is chosen: the player's whim.
    Score bias = 0;
};

struct SearchRequest {
    SearchLimits limits;
    /// The legal moves to choose from, the first winning ties. Empty for all of them.
    std::vector<Candidate> candidates;
    std::stop_token stop;
    /// Judges by the difference in pieces, in place of the game's own evaluation.
    bool countsPiecesOnly = false;
};

struct SearchResult {
    Move move;
    Score score = 0;
    /// The last depth that was searched in full.
    int depth = 0;
    /// Whether the score is that of perfect play to the end.
    bool exact = false;
    std::uint64_t nodes = 0;
};

} // namespace flipside
