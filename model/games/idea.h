#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace flipside {

/// What a coach can name as the cause of a loss, in the order in which they are taught.
enum class Idea : std::uint8_t {
    Greed,
    GivesCorner,
    TakesCorner,
    XSquare,
    CSquare,
    StableDiscs,
    Mobility,
    Frontier,
    QuietMove,
    Access,
    Poison,
    Tempo,
    FreeMove,
    UnbalancedEdge,
    Wedge,
    Diagonal,
    StonerTrap,
    Sacrifice,
    Parity,
    Swindle,
    Feeding,
    Token,
    GreyShield,
    ChangeTiming,
    Threat,
    Fork,
};

/// As in the JSON of `review`.
std::string_view idOf(Idea idea);
std::optional<Idea> findIdea(std::string_view id);

} // namespace flipside
