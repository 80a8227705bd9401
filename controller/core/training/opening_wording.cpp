#include "controller/core/training/opening_wording.h"

#include "controller/core/text/wording.h"
#include "model/study/book_exit.h"

namespace flipside {

QString OpeningWording::bookExits(const Game& game, const GameTree& tree, NodeId end) {
    const auto exits = flipside::bookExits(game, tree, end);
    if (!exits.black || !exits.white) {
        return {};
    }
    const auto [first, second] = std::minmax(*exits.black, *exits.white);
    const auto place = [&](NodeId node) {
        return tr("move %1 (%2)").arg(tree[node].moveNumber).arg(Wording::move(tree[node].move));
    };
    return tr("%1 left the opening book at %2, and %3 at %4.")
        .arg(Wording::side(game, tree[first].mover), place(first),
             Wording::side(game, tree[second].mover), place(second));
}

QString OpeningWording::departure(const OwnRepertoire& repertoire,
                                  const OwnRepertoire::Departure& left) {
    const QString number = QString::number(left.before.moveNumber() + 1);
    if (left.prepared.empty()) {
        return tr("Your repertoire had nothing for move %1.").arg(number);
    }
    const QString played = Wording::move(left.played);
    return left.before.state->sideToMove() == repertoire.side()
               ? tr("You left your repertoire at move %1: you played %2, and it has %3.")
                     .arg(number, played, Wording::move(left.prepared.front()))
               : tr("Your opponent left your repertoire at move %1, with %2.").arg(number, played);
}

QString OpeningWording::repertoire(Side side) {
    return side == Side::Black ? tr("Your repertoire for Black") : tr("Your repertoire for White");
}

} // namespace flipside
