#include "model/session/clock.h"

#include <algorithm>

namespace flipside {

PerSide<Duration> GameClock::timesAt(const GameTree& tree, NodeId node) const {
    const auto reading = readings.find(node);
    auto times = reading == readings.end() ? PerSide{perGame, perGame} : reading->second;
    if (node == thinkingAt) {
        Duration& left = times[tree[node].state->sideToMove()];
        left = std::max(left - used, Duration::zero());
    }
    return times;
}

void GameClock::spend(NodeId node, Duration time) {
    used = node == thinkingAt ? used + time : time;
    thinkingAt = node;
}

void GameClock::press(const GameTree& tree, NodeId arrivedAt) {
    const GameTree::Node& node = tree[arrivedAt];
    PerSide<Duration> times = timesAt(tree, *node.parent);
    times[node.mover] += node.move.isPass() ? Duration::zero() : increment;
    readings[arrivedAt] = times;
    used = {};
}

Duration budgetFor(const Game& game, const Board& board, Duration left, Duration increment) {
    // Changes fill no square, so a game that has them can be long even at its end.
    const int empties = board.count(Piece::Empty);
    constexpr int spareMoves = 4;
    const int moves = game.facts().hasToken ? empties + 8 * spareMoves : empties / 2 + spareMoves;
    const Duration share = left / moves;
    return std::max(std::min(share + increment * 3 / 4, left / spareMoves), Duration(1));
}

} // namespace flipside
