#pragma once

#include "model/base/square_set.h"
#include "view/common/theme.h"

namespace flipside {

class BoardScene;

/// The squares of an idea, as a board draws them.
struct Spotlight {
    /// One shape, under the pieces.
    SquareSet area;
    /// Each in brackets, over them.
    SquareSet keys;
    /// What a move allows, as against what it achieves.
    bool isHarm = false;
    /// The token beside the board is picked out too.
    bool hasToken = false;

    bool empty() const { return area.empty() && keys.empty() && !hasToken; }
    void paintArea(QPainter& painter, const BoardScene& scene, const Surface& surface) const;
    void paintKeys(QPainter& painter, const BoardScene& scene) const;

    bool operator==(const Spotlight&) const = default;
};

} // namespace flipside
