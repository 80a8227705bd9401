#include "model/session/reaction.h"

namespace flipside {
namespace {

std::optional<Reaction> reactionToMove(const Session& session, const GameTree::Node& node) {
    using enum Reaction;
    if (!node.parent || node.move.isPass() || node.annotation.isDealt) {
        return std::nullopt;
    }
    const bool isPerson = node.mover == session.lonePerson();
    const Board& board = node.state->board();
    if (std::ranges::count(cornersOf(board), node.move.square()) > 0) {
        return isPerson ? LostCorner : TookCorner;
    }
    // A swing: a whole row's worth of pieces changes hands.
    const Board& before = session.tree()[*node.parent].state->board();
    if (std::ssize(differences(before, board)) > board.size) {
        return isPerson ? LostMany : TookMany;
    }
    return std::nullopt;
}

} // namespace

std::optional<Reaction> reactionTo(const Session& session) {
    const auto person = session.lonePerson();
    if (!person || session.isOpened()) {
        return std::nullopt;
    }
    if (const auto outcome = session.outcome()) {
        return !outcome->winner            ? Reaction::Drew
               : outcome->winner == person ? Reaction::Lost
                                           : Reaction::Won;
    }
    const GameTree::Node& last = session.node();
    if (session.isHeld() || !last.parent || !session.game().facts().countsPieces) {
        return std::nullopt;
    }
    const auto reaction = reactionToMove(session, last);
    // What it said of the person's move stays up through its own, so that it can be read.
    return reaction || last.mover == person ? reaction
                                            : reactionToMove(session, session.tree()[*last.parent]);
}

} // namespace flipside
