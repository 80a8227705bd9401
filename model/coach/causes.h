#pragma once

#include "model/coach/ideas/viewpoint.h"
#include "model/coach/terms.h"

#include <span>

namespace flipside {

/// One way in which a move can be worse than another.
struct Cause {
    MaybeFinding (*detect)(const Viewpoint&);
    /// Its name when the worse move allows it to the opponent, and when it misses it for the mover.
    /// Empty where it cannot arise.
    std::optional<Idea> allowed;
    std::optional<Idea> missed;
    /// Where the evaluation must see the loss. With none, only the end of the game can show it.
    std::vector<TermGroup> groups;
};

/// Where several hold, the first is named: a tactic before the corner that it wins, and what a move
/// does before the count of moves that results.
std::span<const Cause> causes();

} // namespace flipside
