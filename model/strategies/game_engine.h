#pragma once

#include "model/rules/game_state.h"

#include <cstdint>

namespace flipside {

class HashTable;
struct Level;
struct SearchRequest;
struct SearchResult;

inline constexpr int levelCount = 10;

/// What a character looks for in a move, in place of searching.
enum class Instinct : std::uint8_t { Greed, Caution };

/// All that a strategy needs of a game. The search's types are only declared here, so that a change
/// to the search does not rebuild everything that knows a game.
class GameEngine {
public:
    virtual ~GameEngine() = default;

    virtual StatePtr start() const = 0;
    /// From 1 to levelCount.
    virtual const Level& level(int number) const = 0;
    /// The game must not be over. There is a move in the result however early the search stops.
    virtual SearchResult search(const GameState& state, const SearchRequest& request,
                                HashTable& table) const = 0;
    /// How well a legal move suits an instinct: the higher the better.
    virtual int appeal(const GameState& state, Move move, Instinct instinct) const = 0;
};

} // namespace flipside
