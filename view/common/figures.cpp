#include "view/common/figures.h"

#include "model/records/notation.h"

#include <QLocale>

namespace flipside {

QString Figures::score(const ScoredLine& line) {
    const int tenths = qRound(10.0 * line.score / onePiece);
    const QString sign = tenths == 0 ? "" : (tenths > 0 ? "+" : "−");
    return sign +
           QLocale().toString(std::abs(tenths) / 10.0, 'f', line.exact && tenths % 10 == 0 ? 0 : 1);
}

QString Figures::time(std::chrono::seconds seconds) {
    return QString("%1:%2").arg(seconds.count() / 60).arg(seconds.count() % 60, 2, 10, QChar('0'));
}

QString Figures::result(const std::string& stated, const PerSide<QString>& sideNames) {
    const auto lead = leadIn(stated);
    const QString text = QString::fromStdString(stated).simplified();
    if (!text.startsWith("B+") && !text.startsWith("W+")) {
        return lead ? tr("Draw") : text;
    }
    const QString& winner = text.front() == 'B' ? sideNames.black : sideNames.white;
    const QString manner = text.mid(2).toLower();
    if (lead) {
        return tr("%1 by %2").arg(winner, QLocale().toString(std::abs(*lead)));
    }
    if (manner == "r" || manner == "resign") {
        return tr("%1 by resignation").arg(winner);
    }
    return (manner == "t" || manner == "time" ? tr("%1 on time") : tr("%1 won")).arg(winner);
}

} // namespace flipside
