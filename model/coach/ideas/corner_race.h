#pragma once

#include "model/coach/ideas/viewpoint.h"

namespace flipside {

/// A corner that a side gets in its good line, and not in its bad one.
struct WonCorner {
    Square corner;
    /// When it is taken, and when it first could be.
    int ply = 0;
    int opened = 0;
    /// What becomes of it in the bad line.
    Statement otherwise;
};

/// Beyond this a person could not see a corner coming.
inline constexpr int cornerHorizon = 9;

/// Empty too if the side could have the corner in the bad line, and only chooses not to.
std::optional<WonCorner> wonCorner(const Viewpoint& view, Square corner,
                                   int horizon = cornerHorizon);
/// The first such corner that leaves the side more corners, not just other ones.
std::optional<WonCorner> extraCorner(const Viewpoint& view);
/// Why a side does not get a corner in its bad line, up to a ply.
std::optional<Statement> lackOfCorner(const Viewpoint& view, Square corner, int ply);

/// Marks the discs through which the corner is taken.
Finding cornerFinding(const Viewpoint& view, const WonCorner& won, Fact fact, int keyPly = 0);

} // namespace flipside
