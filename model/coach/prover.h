#pragma once

#include "model/base/square_set.h"
#include "model/games/game.h"
#include "model/search/search_request.h"
#include "model/session/appraisal.h"

#include <stop_token>

namespace flipside {

/// The coach's own searches, all small enough to run by the dozen. They never set the two moves
/// against each other: they lengthen one line, or test one move within it.
class Prover {
public:
    Prover(const Game& game, std::stop_token stop);
    ~Prover();

    /// The line as far as it is legal, and then good play up to a length or the end of the game.
    std::vector<Move> extend(const GameState& state, const ScoredLine& line, int length);

    /// How many discs the side to move would lose if it could not play on some squares. It is
    /// negative if they are no good, and empty unless there are moves both on and off them.
    std::optional<double> worthOf(const GameState& state, SquareSet squares);

private:
    SearchResult search(const GameState& state, SquareSet among);

    const Game& game_;
    SearchLimits limits_;
    std::stop_token stop_;
    std::unique_ptr<HashTable> table_;
};

/// Whether a side takes one of some corners within so many of its own moves, against every defence.
bool canForceCorner(const GameState& state, Side side, SquareSet corners, int moves);

} // namespace flipside
