#include "app/cli/opening.h"

#include "controller/core/wording.h"

#include <QRegularExpression>

namespace flipside {

StatePtr positionAfter(const Game& game, const QString& moves, const QString& source) {
    static const QRegularExpression word(R"(pass|[a-z]\d+|[^\s,]+)",
                                         QRegularExpression::CaseInsensitiveOption);
    StatePtr state = game.start();
    int number = 0;
    for (const QRegularExpressionMatch& match : word.globalMatch(moves)) {
        const auto move = parseMove(match.captured().toStdString());
        const auto fail = [&](const QString& cause) {
            return InputError{
                QObject::tr("%1: move %2, %3: %4")
                    .arg(source, QString::number(number + 1), match.captured(), cause)};
        };
        if (!move) {
            throw fail(QObject::tr("that is not a square"));
        }
        if (state->mustPass() && !move->isPass()) {
            state = state->after(Move::pass());
        }
        if (const auto refusal = state->refusal(*move)) {
            throw fail(Wording::cause(*refusal));
        }
        state = state->after(*move);
        number += move->isPass() ? 0 : 1;
    }
    return state;
}

} // namespace flipside
