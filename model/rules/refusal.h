#pragma once

#include <cstdint>

namespace flipside {

/// Why a move cannot be played.
enum class Refusal : std::uint8_t {
    GameOver,
    NotYourTurn,
    OffBoard,
    MustPass,
    PassNotForced,
    SquareTaken,
    FlanksNothing,
    ChangeLacksToken,
    ChangeFlanksNothing,
    ChangeRepeats,
};

} // namespace flipside
