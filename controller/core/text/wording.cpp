#include "controller/core/text/wording.h"

#include "controller/core/play/roster.h"
#include "model/base/square_set.h"

namespace flipside {

QString Wording::move(Move move) {
    return move.isPass() ? tr("pass") : QString::fromStdString(nameOf(move));
}

QString Wording::squares(SquareSet squares) {
    QStringList names;
    for (const Square square : squares) {
        names << move(square);
    }
    return names.join(", ");
}

QString Wording::moveCount(int moves) {
    return tr("%n moves", nullptr, moves);
}

QString Wording::side(const Game& game, Side side) {
    const bool first = side == Side::Black;
    switch (game.facts().sideNames) {
    case SideNames::BadAndGood:
        if (isForScripts) {
            return first ? tr("Bad") : tr("Good");
        }
        [[fallthrough]];
    case SideNames::BlackAndWhite:
        return first ? tr("Black") : tr("White");
    case SideNames::CrossAndNought:
        return first ? tr("X") : tr("O");
    }
    Q_UNREACHABLE();
}

QString Wording::person(const Session& session, Side side) {
    // A file may hold a name of any length.
    const QString recorded =
        QString::fromStdString(session.info().players[side].substr(0, 1000)).simplified();
    return recorded.isEmpty() ? Wording::side(session.game(), side) : recorded.left(40);
}

QString Wording::player(const Session& session, Side side) {
    const Seats& seats = session.seats();
    if (!seats[side] && session.info().players.black != session.info().players.white) {
        return person(session, side);
    }
    return seats[side] && seats[side] != seats[other(side)] ? Roster::personaOf(*seats[side]).name
                                                            : Wording::side(session.game(), side);
}

GameInfo Wording::info(const Session& session) {
    GameInfo info = session.info();
    for (const Side side : bothSides) {
        const auto persona = session.seats()[side]
                                 ? std::optional(Roster::personaOf(*session.seats()[side]))
                                 : std::nullopt;
        if (!session.isOpened() && info.players[side].empty()) {
            info.players[side] =
                (persona ? tr("%1 (%2)").arg(persona->name, persona->rank) : tr("Player"))
                    .toStdString();
        }
    }
    if (const auto& forfeit = session.forfeit();
        forfeit && session.tree().isOnMainLine(forfeit->node)) {
        info.result =
            Result::win(other(forfeit->loser),
                        forfeit->isOnTime ? Result::Manner::Time : Result::Manner::Resignation);
    }
    return info;
}

QString Wording::cause(Refusal refusal) {
    switch (refusal) {
    case Refusal::GameOver:
        return tr("the game is over");
    case Refusal::NotYourTurn:
        return tr("it is the computer’s turn");
    case Refusal::OffBoard:
        return tr("that square is not on the board");
    case Refusal::MustPass:
        return tr("there is no move here but to pass");
    case Refusal::PassNotForced:
        return tr("passing is allowed only when there is no move");
    case Refusal::SquareTaken:
        return tr("that square is taken");
    case Refusal::FlanksNothing:
        return tr("a move must flank at least one piece, and this flanks none");
    case Refusal::ChangeLacksToken:
        return tr("no Change is allowed while the token is on the opponent’s side");
    case Refusal::ChangeFlanksNothing:
        return tr("a Change must flank at least one piece, and this flanks none");
    case Refusal::ChangeRepeats:
        return tr("a Change may not bring back an earlier position");
    }
    Q_UNREACHABLE();
}

QString Wording::refusal(Move move, Refusal refusal) {
    return move.isPass() ? tr("You cannot pass: %1.").arg(cause(refusal))
                         : tr("You cannot play %1: %2.").arg(Wording::move(move), cause(refusal));
}

QString Wording::turn(const Session& session) {
    const Side mover = session.state().sideToMove();
    const bool isYou = session.lonePerson() == mover;
    if (session.turn() == Turn::PersonMustPass) {
        return isYou ? tr("You have no move, so you must pass.")
                     : tr("%1 has no move and must pass.").arg(player(session, mover));
    }
    if (session.turn() == Turn::Computer) {
        return tr("%1 is thinking…").arg(player(session, mover));
    }
    return isYou ? tr("Your turn.") : tr("%1 to move.").arg(player(session, mover));
}

QString Wording::token(const Session& session) {
    const std::optional<Side> holder = session.state().board().token;
    return holder ? tr("The token is on %1’s side.").arg(side(session.game(), *holder))
                  : tr("The token is in the centre.");
}

QString Wording::pass(const Session& session, Side passer) {
    return session.lonePerson() == passer
               ? tr("You had no move and passed.")
               : tr("%1 had no move and passed.").arg(player(session, passer));
}

QString Wording::verdict(const Session& session, std::optional<Side> winner) {
    if (!winner) {
        return tr("A draw");
    }
    return winner == session.lonePerson() ? tr("You win")
                                          : tr("%1 wins").arg(player(session, *winner));
}

QString Wording::result(const Session& session) {
    const Outcome outcome = *session.outcome();
    const QString who = verdict(session, outcome.winner);
    const QString moves = moveCount(session.node().moveNumber);
    if (!session.state().isOver()) {
        return (session.forfeit()->isOnTime ? tr("%1 on time, after %2.")
                                            : tr("%1 by resignation, after %2."))
            .arg(who, moves);
    }
    if (!session.game().facts().countsPieces) {
        return tr("%1, after %2.").arg(who, moves);
    }
    const Board& board = session.state().board();
    const Side first = outcome.winner.value_or(Side::Black);
    const QString score =
        tr("%1–%2").arg(board.count(pieceOf(first))).arg(board.count(pieceOf(other(first))));
    if (outcome.byTieBreak) {
        return tr("%1 on the tie-break, %2, after %3: %4 made fewer Changes.")
            .arg(who, score, moves, side(session.game(), first));
    }
    return tr("%1, %2, after %3.").arg(who, score, moves);
}

} // namespace flipside
