#pragma once

#include "model/coach/explanation.h"
#include "model/games/game.h"
#include "model/session/appraisal.h"

namespace flipside {

/// What a best move deserves, given how the runner-up fares beside it and why.
std::optional<Praise> praiseFor(const Game& game, const GameState& before,
                                const Appraisal& runnerUp, const Explanation& explanation);

} // namespace flipside
