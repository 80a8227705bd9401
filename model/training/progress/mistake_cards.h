#pragma once

#include "model/session/game_tree.h"
#include "model/training/progress/history.h"

namespace flipside {

/// A card for each mistake of a side in an appraised main line, where the answer is clear: up to
/// three moves and at most half of all, and a real gap to the rest. `pause` is called between
/// searches. Nothing that it returns after a stop may be used.
std::vector<Card> mistakeCards(const Game& game, const GameTree& tree, Side side,
                               const std::stop_token& stop, const std::function<void()>& pause);

} // namespace flipside
