#pragma once

#include "model/base/random.h"
#include "model/catalog/game_list.h"
#include "model/strategies/player_spec.h"

#include <array>
#include <optional>

namespace flipside {

/// The computer player of each side; empty where a person plays.
using Seats = PerSide<std::optional<PlayerSpec>>;

enum class PlayMode : std::uint8_t { AgainstComputer, TwoPeople, Watch };

/// The least error for which a coach stops the game.
enum class Coaching : std::uint8_t { Off, Blunders, Mistakes, Inaccuracies };

/// As in saved games and settings.
inline constexpr std::array coachingIds{"off", "blunders", "mistakes", "inaccuracies"};

/// What a player chooses before a game.
struct GameOptions {
    static constexpr int mostCorners = 4;
    static constexpr int mostMinutes = 180;
    static constexpr int mostIncrement = 60;

    const Game* game = &defaultGame();
    PlayMode mode = PlayMode::AgainstComputer;
    /// The person's side against the computer; empty to draw lots.
    std::optional<Side> side = Side::Black;
    PlayerSpec opponent = defaultOpponent();
    /// Plays White against `opponent` when the person only watches.
    PlayerSpec secondOpponent = defaultOpponent();
    /// Whether to start from a balanced random opening, in a game that has them.
    bool dealsOpening = false;
    /// Corners that the lone person, or else Black, has from the start.
    int handicap = 0;
    /// They go to the other side instead.
    bool givesHandicap = false;
    /// For each side; 0 for no clock.
    int minutes = 0;
    /// Seconds that each move earns.
    int increment = 0;
    Coaching coaching = Coaching::Off;
    /// Of two people; empty where none was given.
    PerSide<std::string> names;

    /// For a game that is begun without New Game, which alone shows a handicap, a clock or a deal.
    GameOptions plain() const {
        return {.game = game,
                .mode = mode,
                .side = side,
                .opponent = opponent,
                .secondOpponent = secondOpponent,
                .coaching = coaching,
                .names = names};
    }

    bool operator==(const GameOptions&) const = default;
};

/// Settles whatever the options leave to chance.
Seats drawSeats(const GameOptions& options, Random& random);

} // namespace flipside
