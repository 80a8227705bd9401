#pragma once

#include "model/games/game.h"

#include <array>

namespace flipside {

enum class Phase : std::uint8_t { Opening, Midgame, Endgame };

inline constexpr std::array allPhases{Phase::Opening, Phase::Midgame, Phase::Endgame};

template <class T>
struct PerPhase {
    std::array<T, allPhases.size()> values{};

    T& operator[](Phase phase) { return values[static_cast<std::size_t>(phase)]; }
    const T& operator[](Phase phase) const { return values[static_cast<std::size_t>(phase)]; }

    bool operator==(const PerPhase&) const = default;
};

/// As in JSON.
std::string_view idOf(Phase phase);

/// Of a move that is played on this board. Each phase fills a third of the squares that are empty
/// at the usual start: on 8×8, moves 1 to 20, 21 to 40 and 41 to 60.
Phase phaseOf(const Game& game, const Board& before);

} // namespace flipside
