#include "controller/core/text/study_wording.h"

#include "controller/core/text/coach_wording.h"
#include "controller/core/text/wording.h"

namespace flipside {

QString StudyWording::pieces(const Game& game, Score score) {
    const int whole = std::max(qRound(inPieces(score)), 1);
    if (!game.facts().hasToken) {
        return tr("%n discs", nullptr, whole);
    }
    return score < onePiece ? tr("half a piece") : tr("%n pieces", nullptr, whole);
}

QString StudyWording::cost(const Game& game, const Appraisal& appraisal) {
    const QString loss = pieces(game, appraisal.loss());
    return appraisal.isExact() ? loss : tr("about %1").arg(loss);
}

/// A change of result comes first, for it is why two discs can be a blunder.
QString StudyWording::consequence(const Game& game, const Appraisal& appraisal) {
    const Score best = appraisal.best().score;
    const Score played = appraisal.played.score;
    if (!game.facts().countsPieces) {
        return played >= 0 ? tr("it gives the win away") : tr("it loses");
    }
    const QString loss = cost(game, appraisal);
    if (appraisal.isExact() && best > 0 && played < 0) {
        return tr("it turns a win into a loss, and costs %1").arg(loss);
    }
    if (appraisal.isExact() && best > 0 && played == 0) {
        return tr("it turns a win into a draw, and costs %1").arg(loss);
    }
    if (appraisal.isExact() && best == 0) {
        return tr("it turns a draw into a loss, and costs %1").arg(loss);
    }
    if (best >= onePiece && played <= -onePiece) {
        return tr("it gives up the lead, and costs %1").arg(loss);
    }
    return tr("it costs %1 in the final score").arg(loss);
}

QString StudyWording::costInDecidedGame(const Game& game, Side mover, const Appraisal& appraisal) {
    const QString move = Wording::move(appraisal.played.move());
    const QString loss = cost(game, appraisal);
    const QString side = Wording::side(game, mover);
    if (appraisal.played.score > 0) {
        return (appraisal.isExact()
                    ? tr("%1 gives away %2 of the final score, though %3 can still win.")
                    : tr("%1 gives away %2 of the final score, though %3 should still win."))
            .arg(move, loss, side);
    }
    if (appraisal.best().score < 0) {
        return tr("%1 gives away %2 of the final score, in a game that %3 was already losing.")
            .arg(move, loss, side);
    }
    return tr("%1 gives away %2 of the final score.").arg(move, loss);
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
        if (verdictByChances(game, before, appraisal) == Verdict::Inaccuracy) {
            return tr("%1 is an inaccuracy: %2.").arg(move, consequence(game, appraisal));
        }
        [[fallthrough]];
    case Verdict::Costly:
        return costInDecidedGame(game, before.sideToMove(), appraisal);
    case Verdict::Mistake:
        return tr("%1 is a mistake: %2.").arg(move, consequence(game, appraisal));
    case Verdict::Blunder:
        return tr("%1 is a blunder: %2.").arg(move, consequence(game, appraisal));
    }
    Q_UNREACHABLE();
}

QString StudyWording::judgement(const Game& game, const GameState& before,
                                const Appraisal& appraisal, const Remark& remark) {
    const bool isQuiet = isSound(verdictOn(game, before, appraisal)) && !remark.praise;
    return (verdict(game, before, appraisal) + ' ' +
            (isQuiet ? QString() : CoachWording::remark(game, remark)))
        .trimmed();
}

QString StudyWording::judgement(const Game& game, const GameTree& tree, NodeId node,
                                const Remark& remark) {
    const GameTree::Node& played = tree[node];
    const QString number = QString::number(played.moveNumber) + ". ";
    const auto& appraisal = played.annotation.appraisal;
    if (!appraisal) {
        return number + tr("%1 was dealt, and is not judged.").arg(Wording::move(played.move));
    }
    const GameState& before = *tree[*played.parent].state;
    QString text = number + judgement(game, before, *appraisal, remark);
    if (!remark.explanation && !isSound(verdictOn(game, before, *appraisal))) {
        text += ' ' + tr("Better: %1.").arg(Wording::move(appraisal->best().move()));
    }
    return text;
}

QString StudyWording::forecast(const Game& game, Side mover, const ScoredLine& line) {
    const QString winner = Wording::side(game, line.score > 0 ? mover : other(mover));
    const QString lead = pieces(game, std::abs(line.score));
    if (!line.exact) {
        return std::abs(line.score) < onePiece
                   ? tr("Forecast of the final score: about level.")
                   : tr("Forecast of the final score: %1 by about %2.").arg(winner, lead);
    }
    if (line.score == 0) {
        return tr("With best play from here, it ends in a draw.");
    }
    return game.facts().countsPieces
               ? tr("With best play from here, %1 wins by %2.").arg(winner, lead)
               : tr("With best play from here, %1 wins.").arg(winner);
}

} // namespace flipside
