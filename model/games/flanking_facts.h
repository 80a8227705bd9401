#pragma once

#include "model/games/game.h"

namespace flipside {

/// Adds what Reversi and YWF share: corners for a handicap.
inline GameFacts flankingFacts(int size, GameFacts facts) {
    const auto corners = cornersOf({.size = size});
    facts.handicapSquares = {corners.begin(), corners.end()};

    return facts;
}

} // namespace flipside
