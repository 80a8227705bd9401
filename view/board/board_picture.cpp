#include "view/board/board_picture.h"

namespace flipside {

BoardPicture BoardPicture::of(const GameState& state) {
    return {.board = state.board(), .winningLine = state.outcome().value_or(Outcome{}).line};
}

BoardPicture BoardPicture::after(const GameState& state, Move move) {
    Transition transition = state.play(move);
    BoardPicture picture = of(*transition.next);
    picture.lastChanges = std::move(transition.changes);
    if (!move.isPass()) {
        picture.lastMove = move.square();
    }
    return picture;
}

BoardPicture BoardPicture::of(const Session& session) {
    const GameTree& tree = session.tree();
    // After a pass, the move before it is still the last thing that happened on the board.
    const GameTree::Node* last = &session.node();
    while (last->parent && last->move.isPass()) {
        last = &tree[*last->parent];
    }
    BoardPicture picture =
        last->parent ? after(*tree[*last->parent].state, last->move) : of(session.state());
    picture.board = session.state().board();
    picture.numbers = moveNumbersAt(tree, session.cursor());
    if (session.turn() == Turn::Person ||
        (session.turn() == Turn::ComputerHeld && session.isTryingSideLine())) {
        picture.playable = session.node().state;
    }
    return picture;
}

} // namespace flipside
