#pragma once

#include "model/rules/position.h"

#include <chrono>
#include <optional>
#include <stop_token>
#include <vector>

namespace flipside {

struct SearchLimits {
    static constexpr int maxDepth = 100;
    static constexpr int maxThreads = 64;

    /// A pass counts as one move, except for the 8x8 engine.
    int depth = maxDepth;
    /// With this many empty squares or fewer, a game that has a solver is solved whatever `depth`.
    int solveFrom = 0;
    std::optional<std::uint64_t> nodes;
    std::optional<std::chrono::milliseconds> time;
    /// The most that a game whose search is parallel may use.
    int threads = 1;

    bool operator==(const SearchLimits&) const = default;
};

struct Candidate {
    Move move;
    /// Added to the move's score when the best is chosen: the player's whim.
    Score bias = 0;
};

/// How a search judges the positions where it stops.
enum class Evaluator : std::uint8_t {
    /// By what was learned from self-play, in the games that have that; else by rules of thumb.
    Best,
    /// As a book for beginners would.
    Handcrafted,
    /// As beginners do, who want many pieces and love the rim.
    Naive,
    /// By who has more pieces, and nothing else.
    PieceCount,
};

struct SearchRequest {
    SearchLimits limits;
    /// The legal moves to choose from, the first winning ties. Empty for all of them.
    std::vector<Candidate> candidates;
    std::stop_token stop;
    Evaluator evaluator = Evaluator::Best;
    /// Builds on the table of the last search, if that did so too. It is quicker, but the result
    /// then depends on what came before.
    bool reusesTable = false;
    /// Whether a search that can do so drops lines that are probably, but not surely, irrelevant.
    bool isSelective = true;
    bool wantsLine = false;
};

struct SearchResult {
    Move move;
    Score score = 0;
    /// The last depth that was searched in full.
    int depth = 0;
    /// Whether the score is that of perfect play to the end.
    bool exact = false;
    std::uint64_t nodes = 0;
    /// If it was asked for: the play that the search expects, from `move` on, as far as it
    /// remembers.
    std::vector<Move> line;
};

} // namespace flipside
