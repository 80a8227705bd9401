#pragma once

#include "model/games/game.h"

namespace flipside {

/// Adds what Reversi and YWF share: corners for a handicap, and the ideas that come with flanking.
inline GameFacts flankingFacts(int size, GameFacts facts) {
    const auto corners = cornersOf({.size = size});
    facts.handicapSquares = {corners.begin(), corners.end()};
    facts.ideas = {Idea::Corners, Idea::Mobility, Idea::Stability, Idea::Parity};
    return facts;
}

} // namespace flipside
