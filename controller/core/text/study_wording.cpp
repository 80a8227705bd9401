#include "controller/core/text/study_wording.h"

#include "controller/core/text/wording.h"
#include "model/study/review.h"

#include <QLocale>

namespace flipside {

QString StudyWording::amount(Score score) {
    const int tenths = qRound(10.0 * score / onePiece);
    return QLocale().toString(tenths / 10.0, 'f', tenths % 10 == 0 ? 0 : 1);
}

QString StudyWording::pieces(Score score) {
    const int whole = qRound(static_cast<double>(score) / onePiece);
    if (score < onePiece) {
        return tr("half a piece");
    }
    return tr("%n pieces", nullptr, whole);
}

QString StudyWording::finding(const Game& game, const ScoredLine& line) {
    const QString move = Wording::move(line.move());
    if (!line.exact) {
        const QString depth = Wording::moveCount(line.depth);
        if (std::abs(line.score) < onePiece || !game.facts().countsPieces) {
            return tr("%1 seems best. Looking %2 ahead, the game is about level.").arg(move, depth);
        }
        return (line.score > 0 ? tr("%1 seems best. Looking %2 ahead, it leads by about %3.")
                               : tr("%1 seems best. Looking %2 ahead, it trails by about %3."))
            .arg(move, depth, pieces(std::abs(line.score)));
    }
    if (line.score == 0) {
        return tr("%1 draws with best play.").arg(move);
    }
    if (!game.facts().countsPieces) {
        return (line.score > 0 ? tr("%1 wins by force.") : tr("%1 still loses to best play."))
            .arg(move);
    }
    return (line.score > 0 ? tr("%1 wins by force, by %2.")
                           : tr("%1 keeps the loss to %2 against best play."))
        .arg(move, pieces(std::abs(line.score)));
}

QString StudyWording::sentence(const Game& game, Side mover, const ScoredLine& line,
                               const Reason& reason) {
    using enum Reason::Kind;
    const QString move = Wording::move(line.move());
    const QString them = Wording::side(game, other(mover));
    const QString rival = Wording::move(reason.rival);
    const QString square = Wording::move(reason.square);
    switch (reason.kind) {
    case OnlyMove:
        return tr("%1 is the only move.").arg(move);
    case WinsAtOnce:
        return tr("%1 wins the game at once.").arg(move);
    case StopsWin:
        return move == square
                   ? tr("%1 takes the square on which %2 would win.").arg(move, them)
                   : tr("%1 stops %2 from winning at once on %3.").arg(move, them, square);
    case HoldsDraw:
        return tr("%1 holds the draw, where %2 loses.").arg(move, rival);
    case TakesCorner:
        return tr("%1 takes a corner, which can never be turned.").arg(move);
    case ForcesPass:
        return tr("%1 forces %2 to pass.").arg(move, them);
    case GuardsCorner:
        return tr("%1 keeps %2 out of the corners, where %3 would allow %4.")
            .arg(move, them, rival, square);
    case GainsStable:
        return tr("%1 gains %2 that can never be turned back.")
            .arg(move, pieces(reason.amount * onePiece));
    case KeepsLastMove:
        return tr("%1 keeps the last move in its region of %n squares, in the expected line.",
                  nullptr, reason.amount)
            .arg(move);
    case LimitsMoves:
        return tr("%1 leaves %2 with %3, where %4 would leave %5.")
            .arg(move, them, Wording::moveCount(reason.amount), rival)
            .arg(reason.rivalAmount);
    case WinsByForce:
    case SearchFound:
        return finding(game, line);
    }
    Q_UNREACHABLE();
}

QString StudyWording::why(const Game& game, const GameState& state, const ScoredLine& line,
                          const std::optional<ScoredLine>& rival, Against against) {
    return sentence(game, state.sideToMove(), line,
                    reasonsFor(game, state, line, rival, against).front());
}

QString StudyWording::cost(const Game& game, const Appraisal& appraisal) {
    if (!game.facts().countsPieces) {
        return appraisal.played.score >= 0 ? tr("it gives the win away") : tr("it loses");
    }
    if (appraisal.isExact() && appraisal.played.score > 0) {
        return tr("it costs %1, but still wins").arg(pieces(appraisal.loss()));
    }
    return (appraisal.isExact() ? tr("it costs %1") : tr("it costs about %1"))
        .arg(pieces(appraisal.loss()));
}

QString StudyWording::verdict(const Game& game, const GameState& before,
                              const Appraisal& appraisal) {
    const QString move = Wording::move(appraisal.played.move());
    switch (verdictOn(game, before, appraisal)) {
    case Verdict::Forced:
        return tr("%1 is forced.").arg(move);
    case Verdict::Best:
        return tr("%1 is the best move.").arg(move);
    case Verdict::Good:
        return tr("%1 is a good move.").arg(move);
    case Verdict::Inaccuracy:
        return tr("%1 is an inaccuracy: %2.").arg(move, cost(game, appraisal));
    case Verdict::Mistake:
        return tr("%1 is a mistake: %2.").arg(move, cost(game, appraisal));
    case Verdict::Blunder:
        return tr("%1 is a blunder: %2.").arg(move, cost(game, appraisal));
    }
    Q_UNREACHABLE();
}

QString StudyWording::judgement(const Game& game, const GameTree& tree, NodeId node) {
    const GameTree::Node& played = tree[node];
    const QString number = QString::number(played.moveNumber) + ". ";
    const auto& appraisal = played.annotation.appraisal;
    if (!appraisal) {
        return number + tr("%1 was dealt, and is not judged.").arg(Wording::move(played.move));
    }
    const GameState& before = *tree[*played.parent].state;
    if (!appraisal->better) {
        return number + verdict(game, before, *appraisal);
    }
    return number +
           tr("%1 Better: %2")
               .arg(verdict(game, before, *appraisal),
                    why(game, before, *appraisal->better, appraisal->played, Against::Rival));
}

QString StudyWording::mistakes(const Review& review, std::optional<Side> person) {
    const int count = static_cast<int>(review.mistakes(person).size());
    if (count == 0) {
        return person ? tr("You made no mistakes.") : tr("There are no mistakes.");
    }
    if (review.hasOnlySmallMistakes(person)) {
        return person ? tr("You made %n small mistakes.", nullptr, count)
                      : tr("There are %n small mistakes.", nullptr, count);
    }
    return person ? tr("You made %n mistakes.", nullptr, count)
                  : tr("There are %n mistakes.", nullptr, count);
}

QString StudyWording::turningPoint(const Game& game, const GameTree::Node& node) {
    return tr("The turning point was move %1: %2 played %3.")
        .arg(node.moveNumber)
        .arg(Wording::side(game, node.mover), Wording::move(node.move));
}

} // namespace flipside
