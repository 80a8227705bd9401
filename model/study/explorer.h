#pragma once

#include "model/base/board.h"
#include "model/records/collection.h"

#include <optional>
#include <stop_token>

namespace flipside {

/// One move from a position, and the games that went on with it.
struct Continuation {
    /// More than one if the position is symmetric, and they come to the same.
    std::vector<Move> moves;
    /// Places in the collection, from 0, in order.
    std::vector<int> games;
    /// For the side that makes the move. A game with no result is in none of them.
    int wins = 0;
    int draws = 0;
    int losses = 0;

    /// From 0 to 1; empty if no game has a result.
    std::optional<double> score() const {
        const int decided = wins + draws + losses;
        return decided > 0 ? std::optional((wins + draws / 2.0) / decided) : std::nullopt;
    }
};

/// What the main lines of a collection's 8x8 games play in a position, however they came to it and
/// whichever way up. The most played first.
std::vector<Continuation> explore(const Collection& collection, const Board& board,
                                  const std::stop_token& stop = {});

} // namespace flipside
