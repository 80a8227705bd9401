#pragma once

#include "model/session/session.h"

#include <map>
#include <string>

namespace flipside {

/// The games that are counted together.
struct Pairing {
    std::string game;
    PlayerSpec opponent = defaultOpponent();
    /// See Session::isHelped.
    bool isHelped = false;

    auto operator<=>(const Pairing&) const = default;
};

/// How one game against the computer went for the person.
struct GameResult {
    Pairing pairing;
    /// 1, 0 or -1.
    int points = 0;
    /// The person's pieces and the computer's, if the game was played out and they are its score.
    std::optional<std::pair<int, int>> score;

    /// Empty unless one person has just finished a game against the computer.
    static std::optional<GameResult> of(const Session& session);

    bool operator==(const GameResult&) const = default;
};

struct Tally {
    int won = 0;
    int drawn = 0;
    int lost = 0;
    /// The one with the widest lead.
    std::optional<std::pair<int, int>> bestScore;
    /// The latest wins in a row, or below zero the losses.
    int streak = 0;
    int longestStreak = 0;

    int games() const { return won + drawn + lost; }
    void add(const GameResult& result);
};

using Statistics = std::map<Pairing, Tally>;

/// The highest level, with help or without.
std::optional<int> strongestBeaten(const Statistics& statistics, const Game& game);

/// After three wins in a row the next level up, and after three losses the next one down.
std::optional<PlayerSpec> suggestedLevel(const Game& game, const PlayerSpec& opponent,
                                         const Tally& tally);

} // namespace flipside
