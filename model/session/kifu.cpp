#include "model/session/kifu.h"

namespace flipside {

MoveNumbers moveNumbersAt(const GameTree& tree, NodeId node) {
    MoveNumbers numbers;
    for (const NodeId id : tree.lineTo(node)) {
        if (!tree[id].move.isPass()) {
            numbers[tree[id].move.square()] = tree[id].moveNumber;
        }
    }
    return numbers;
}

Kifu Kifu::of(const GameTree& tree, NodeId end) {
    Kifu kifu{.board = tree[GameTree::root].state->board()};
    for (const NodeId id : tree.lineTo(end)) {
        const GameTree::Node& node = tree[id];
        if (node.move.isPass()) {
            continue;
        }
        const Square square = node.move.square();
        if (kifu.board[square] == Piece::Empty) {
            kifu.board[square] = pieceOf(node.mover);
            kifu.numbers[square] = node.moveNumber;
        } else {
            kifu.repeats.push_back({node.moveNumber, node.mover, square});
        }
    }
    return kifu;
}

} // namespace flipside
