#include "controller/core/text/claim_wording.h"

#include "controller/core/text/wording.h"

#include <QRegularExpression>

namespace flipside {

QString ClaimWording::sentence() const {
    return fill(tr(patternOf(statement_.fact)));
}

QString ClaimWording::fill(const QString& pattern) const {
    static const QRegularExpression blanks(R"(\{(\w+)\})");
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : blanks.globalMatch(pattern)) {
        text += pattern.mid(done, match.capturedStart() - done) + blank(match.captured(1));
        done = match.capturedEnd();
    }
    return text + pattern.mid(done);
}

QString ClaimWording::blank(const QString& name) const {
    if (name == "subject") {
        return subject();
    }
    if (name == "merit") {
        return merit();
    }
    const int count = statement_.count;
    const int otherCount = statement_.otherCount;
    const int wait = statement_.result.later - statement_.key.later;
    const QHash<QString, QString> blanks{
        {"move", Wording::move(line_.moves.front())},
        {"side", Wording::side(game_, side_)},
        {"rival", Wording::side(game_, other(side_))},
        {"key", Wording::move(statement_.key.square)},
        {"square", Wording::move(statement_.result.square)},
        {"list", joined(Wording::squares(statement_.squares).split(", "))},
        {"when", wait == 1 ? tr("at once") : tr("%n moves later", nullptr, wait)},
        {"then", then()},
        {"count", QString::number(count)},
        {"otherCount", QString::number(otherCount)},
        {"discs",
         game_.facts().hasToken ? tr("%n pieces", nullptr, count) : tr("%n discs", nullptr, count)},
        {"safeMoves", tr("%n safe moves", nullptr, count)},
        {"newMoves", count == 0 ? tr("no new move") : tr("%n new moves", nullptr, count)},
        {"moves", Wording::moveCount(otherCount)},
        {"frontierDiscs", game_.facts().hasToken ? tr("%n frontier pieces", nullptr, otherCount)
                                                 : tr("%n frontier discs", nullptr, otherCount)},
        {"emptySquares",
         otherCount == 0 ? tr("no empty square") : tr("%n empty squares", nullptr, otherCount)},
    };
    return blanks.value(name);
}

QString ClaimWording::subject() const {
    const int later = statement_.key.later;
    if (later == 0) {
        return blank("move");
    }
    QStringList before;
    for (const Move move : line_.moves) {
        if (!move.isPass() && before.size() < later) {
            before << Wording::move(move);
        }
    }
    //: The subject of a sentence. A verb follows. %1 is a list of moves.
    return fill(tr("After %1, {side}’s {key}").arg(joined(before)));
}

QString ClaimWording::merit() const {
    switch (statement_.merit) {
    case Merit::None:
        //: These describe a move, which is named beside them.
        return fill(tr("clearly the strongest reply"));
    case Merit::ThreatensCorner:
        return fill(tr("which threatens the {key} corner"));
    case Merit::Quiet:
        return fill(tr("a strong quiet move"));
    case Merit::TakesEdge:
        return fill(tr("a strong move along the edge"));
    case Merit::GainsTempo:
        return fill(tr("the last safe move on that edge, so {rival} must play elsewhere"));
    case Merit::Contested:
        return fill(tr("the square that both sides want"));
    case Merit::LeavesFewMoves:
        return fill(tr("which leaves {rival} only {safeMoves}"));
    }
    Q_UNREACHABLE();
}

QString ClaimWording::then() const {
    const int later = statement_.result.later;
    return later == 0   ? tr("on the next turn")
           : later == 1 ? tr("after the reply")
                        : tr("%n moves later", nullptr, later);
}

QString ClaimWording::joined(QStringList names) {
    const QString last = names.takeLast();
    return names.isEmpty() ? last : tr("%1 and %2").arg(names.join(", "), last);
}

} // namespace flipside
