#pragma once

#include "model/base/move.h"
#include "model/base/side.h"

#include <vector>

namespace flipside {

/// One edit of the player's repertoire for a colour.
struct RepertoireChange {
    /// Unique, so that no change is stored twice.
    std::string id;
    Side side = Side::Black;
    /// From the start.
    std::vector<Move> line;
    /// It takes out the last move of the line. Otherwise it adds them all.
    bool isRemoval = false;

    bool operator==(const RepertoireChange&) const = default;
};

} // namespace flipside
