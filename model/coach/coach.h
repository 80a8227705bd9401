#pragma once

#include "model/coach/explanation.h"
#include "model/session/appraisal.h"

#include <stop_token>

namespace flipside {

class Game;
class GameState;

/// Names the idea that makes one move worse than another. It runs small searches, so it belongs on
/// a worker thread, and nothing that it returns after a stop may be used.
Explanation explain(const Game& game, const GameState& state, const ScoredLine& worse,
                    const ScoredLine& better, const std::stop_token& stop = {});

} // namespace flipside
