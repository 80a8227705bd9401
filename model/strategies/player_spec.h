#pragma once

#include "model/base/random.h"
#include "model/strategies/game_engine.h"

#include <chrono>
#include <compare>
#include <optional>
#include <string>
#include <vector>

namespace flipside {

/// How to start an outside engine, and to speak to it.
struct EngineCommand {
    enum class Protocol : std::uint8_t { Gtp, Nboard };

    /// For an NBoard engine that is given none.
    static constexpr int usualDepth = 10;
    static constexpr int mostDepth = 60;
    static constexpr int mostSeconds = 3600;
    static constexpr int longestName = 40;

    Protocol protocol = Protocol::Gtp;
    /// The program and its arguments.
    std::string line;
    /// How long it may take over an answer.
    std::chrono::milliseconds patience{120'000};
    /// The rest is for an engine that the player has added to the window.
    std::string name;
    /// Where it runs; empty for where Flipside does.
    std::string folder;
    /// Its time for a move, which comes on top of the patience.
    std::optional<std::chrono::seconds> time;
    std::optional<int> depth;

    bool operator==(const EngineCommand&) const = default;
};

/// Describes a player that is no person: a level, a character or an outside engine.
struct PlayerSpec {
    /// As given to `--opponent`. Files hold nothing else of a player, and it alone tells two apart.
    std::string id;
    std::optional<EngineCommand> engine;
    /// A surprise stands for one of these, until drawPlayer has said which.
    std::vector<PlayerSpec> pool;

    /// From 1 to levelCount.
    static PlayerSpec level(int number) { return {std::to_string(number)}; }
    std::optional<int> levelNumber() const;
    bool isSurprise() const { return !pool.empty(); }

    bool operator==(const PlayerSpec& other) const { return id == other.id; }
    std::strong_ordering operator<=>(const PlayerSpec& other) const { return id <=> other.id; }
};

inline PlayerSpec defaultOpponent() {
    return PlayerSpec::level(3);
}

/// Levels that play alike in a game go by the highest of their numbers.
PlayerSpec asOffered(const PlayerSpec& player, const GameEngine& game);

/// Who sits down to one game: the player itself, unless it is a surprise.
PlayerSpec drawPlayer(const PlayerSpec& player, Random& random);

} // namespace flipside
