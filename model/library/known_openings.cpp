#include "model/library/known_openings.h"

namespace flipside {

std::optional<KnownOpenings::Key> KnownOpenings::keyOf(const GameTree& tree, NodeId node) {
    constexpr int lastMove = 20;
    const GameTree::Node& step = tree[node];
    if (!step.parent || step.moveNumber > lastMove || step.annotation.isDealt) {
        return std::nullopt;
    }
    // With grey pieces, a score depends on the way to the position too.
    const Board& board = tree[*step.parent].state->board();
    return board.count(Piece::Grey) > 0
               ? std::nullopt
               : std::optional(Key{flatString(board), board.sideToMove, step.move});
}

void KnownOpenings::fillIn(GameTree& tree) const {
    const std::scoped_lock guard(mutex_);
    for (const NodeId node : tree.lineTo(tree.endOfMainLine())) {
        if (const auto key = keyOf(tree, node);
            key && appraisals_.contains(*key) && !tree[node].annotation.appraisal) {
            tree.annotation(node).appraisal = appraisals_.at(*key);
        }
    }
}

void KnownOpenings::note(const GameTree& tree, NodeId node) {
    constexpr std::size_t most = 20'000;
    const std::scoped_lock guard(mutex_);
    if (const auto key = keyOf(tree, node); key && appraisals_.size() < most) {
        appraisals_.emplace(*key, *tree[node].annotation.appraisal);
    }
}

} // namespace flipside
