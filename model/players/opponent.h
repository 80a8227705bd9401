#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace flipside {

/// A computer player. A level has its number as its value.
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
};

inline constexpr Opponent defaultOpponent = Opponent::Level3;

std::vector<Opponent> allOpponents();

/// From 1 to 10.
int levelNumber(Opponent opponent);

/// As given to `--opponent`.
std::string idOf(Opponent opponent);
std::optional<Opponent> findOpponent(std::string_view id);

} // namespace flipside
