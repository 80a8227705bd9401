#include "controller/core/text/coach_wording.h"

#include "controller/core/text/wording.h"
#include "model/study/analyst.h"

namespace flipside {

QString CoachWording::name(const Game& /*game*/, Idea idea) {
    return QString::fromUtf8(idOf(idea));
}

QString CoachWording::advice(const Game& /*game*/, Idea /*idea*/) {
    return tr("Before you move, look at what you would open up for your opponent.");
}

QString CoachWording::sentence(const Game& game, const Explanation& explanation) {
    const QString worse = Wording::move(explanation.worse.moves.front());
    const QString better = Wording::move(explanation.better.moves.front());
    if (!explanation.idea) {
        return tr("No single idea explains why %2 is better than %1. Compare the two lines.")
            .arg(worse, better);
    }
    return tr("%1 lets %3 take the corner %4 within the next few moves. After %2 that corner stays "
              "shut.")
        .arg(worse, better, Wording::side(game, other(explanation.mover)),
             Wording::move(explanation.worse.keys.front()));
}

QString CoachWording::remark(const Game& game, const Remark& remark) {
    return remark.explanation ? sentence(game, *remark.explanation) : QString();
}

QString CoachWording::nudge(const Game& game, const Hint& hint) {
    return advice(game, hint.explanation ? hint.explanation->idea.value_or(Idea::Mobility)
                                         : Idea::Mobility);
}

QString CoachWording::answer(const Game& game, const GameState& /*state*/, const Hint& hint) {
    return (tr("Play %1.").arg(Wording::move(hint.best.move())) + ' ' +
            remark(game, {hint.explanation}))
        .trimmed();
}

} // namespace flipside
