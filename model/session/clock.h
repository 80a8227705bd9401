#pragma once

#include "model/games/game.h"
#include "model/session/game_tree.h"

#include <chrono>
#include <map>

namespace flipside {

using Duration = std::chrono::milliseconds;

/// A game clock that can be wound back: it remembers what it read when each position arose.
struct GameClock {
    Duration perGame{};
    Duration increment{};
    std::map<NodeId, PerSide<Duration>> readings;
    /// The time that the side to move has used so far at one node.
    NodeId thinkingAt = GameTree::root;
    Duration used{};

    PerSide<Duration> timesAt(const GameTree& tree, NodeId node) const;
    void spend(NodeId node, Duration time);
    /// Ends the turn at a node's parent. A pass earns no increment.
    void press(const GameTree& tree, NodeId arrivedAt);
};

/// How long a computer may think about one move, so as to finish the game in time.
Duration budgetFor(const Game& game, const Board& board, Duration left, Duration increment);

} // namespace flipside
