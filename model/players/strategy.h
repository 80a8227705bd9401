#pragma once

#include "model/game/game.h"
#include "model/game/random.h"
#include "model/players/opponent.h"

#include <chrono>
#include <memory>
#include <stop_token>

namespace flipside {

/// What a strategy may use while it chooses one move.
struct Thinking {
    Random& random;
    HashTable& table;
    std::stop_token stop;
};

/// A way of choosing moves in one game.
class Strategy {
public:
    virtual ~Strategy() = default;

    /// The game must not be over. The move is legal even if the thinking is stopped at once.
    virtual Move chooseMove(const GameState& state, const Thinking& thinking) const = 0;
};

/// The user's limits. They only ever shorten a level's own depth; a time replaces the usual one.
struct ThinkingLimits {
    static constexpr std::chrono::milliseconds usualTime{1900};

    std::optional<int> depth;
    std::optional<std::chrono::milliseconds> time;
    std::optional<int> threads;
};

/// The threads that a search may use unless it is told otherwise.
int coreCount();

/// In YWF a beaten side can put off the end for hundreds of moves. These are the legal moves, or
/// only those that place a piece if the mover is far behind in a game that has stalled.
std::vector<Move> sportingMoves(const GameState& state);

Level limited(Level level, const ThinkingLimits& limits);

/// The factory. A surprise must have been through drawOpponent, so that its face can be shown.
std::unique_ptr<Strategy> makeStrategy(const Game& game, Opponent opponent,
                                       const ThinkingLimits& limits = {});

} // namespace flipside
