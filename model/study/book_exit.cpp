#include "model/study/book_exit.h"

#include "model/book/opening_book.h"
#include "model/games/game.h"

namespace flipside {

bool isBookMove(const Game& game, const GameTree& tree, NodeId node) {
    return game.facts().hasOpenings &&
           std::ranges::count(
               OpeningBook::builtIn().movesAt(tree[*tree[node].parent].state->board()),
               tree[node].move, &BookMove::move) > 0;
}

PerSide<std::optional<NodeId>> bookExits(const Game& game, const GameTree& tree, NodeId end) {
    PerSide<std::optional<NodeId>> exits;
    const std::vector<NodeId> line = tree.lineTo(end);
    if (line.empty() || tree[line.front()].annotation.isDealt ||
        !isBookMove(game, tree, line.front())) {
        return exits;
    }
    for (const NodeId node : line) {
        if (auto& exit = exits[tree[node].mover];
            !exit && !tree[node].move.isPass() && !isBookMove(game, tree, node)) {
            exit = node;
        }
    }
    return exits;
}

} // namespace flipside
