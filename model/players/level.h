#pragma once

#include "model/search/search_request.h"

#include <array>

namespace flipside {

/// How one level of difficulty plays.
struct Level {
    SearchLimits limits;
    /// The most by which it misjudges a move.
    Score whim = 0;
    /// The same in the first moves, where even the best level must vary its games.
    Score openingWhim = 0;
    /// Prefers the moves that it thinks are bad.
    bool generous = false;
    bool countsPiecesOnly = false;

    bool operator==(const Level&) const = default;
};

inline constexpr int levelCount = 10;
using Ladder = std::array<Level, levelCount>;

/// For games that are too long to be searched to the end.
Ladder standardLadder();

} // namespace flipside
