#pragma once

#include "model/base/random.h"
#include "model/strategies/game_engine.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace flipside {

/// A computer player: a level, which has its number as its value, or a character.
enum class Opponent : std::uint8_t {
    Level1 = 1,
    Level2,
    Level3,
    Level4,
    Level5,
    Level6,
    Level7,
    Level8,
    Level9,
    Level10,
    Random,
    Greedy,
    Defender,
    Counter,
    /// Stands for another one until drawOpponent has said which.
    Surprise,
};

inline constexpr Opponent defaultOpponent = Opponent::Level3;

std::vector<Opponent> allOpponents();

/// From 1 to 10; empty for a character.
std::optional<int> levelNumber(Opponent opponent);

/// As given to `--opponent`.
std::string idOf(Opponent opponent);
std::optional<Opponent> findOpponent(std::string_view id);

/// Levels that play alike in a game go by the highest of their numbers.
Opponent asOffered(Opponent opponent, const GameEngine& game);

/// Who sits down to one game: the opponent itself, unless it is the surprise.
Opponent drawOpponent(Opponent opponent, Random& random);

} // namespace flipside
