#pragma once

#include "model/library/explorer.h"

namespace flipside {

/// Someone to prepare for, and how their games of 8x8 Reversi went for them.
struct Opponent {
    std::string name;
    GameTally record;

    bool operator==(const Opponent&) const = default;
};

} // namespace flipside
