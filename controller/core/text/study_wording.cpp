#include "controller/core/text/study_wording.h"

#include "controller/core/text/coach_wording.h"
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

QString StudyWording::judgement(const Game& game, const GameState& before,
                                const Appraisal& appraisal, const Remark& remark) {
    return (verdict(game, before, appraisal) + ' ' + CoachWording::remark(game, remark)).trimmed();
}

QString StudyWording::judgement(const Game& game, const GameTree& tree, NodeId node,
                                const Remark& remark) {
    const GameTree::Node& played = tree[node];
    const QString number = QString::number(played.moveNumber) + ". ";
    const auto& appraisal = played.annotation.appraisal;
    if (!appraisal) {
        return number + tr("%1 was dealt, and is not judged.").arg(Wording::move(played.move));
    }
    return number + judgement(game, *tree[*played.parent].state, *appraisal, remark);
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
