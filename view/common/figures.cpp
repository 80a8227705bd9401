#include "view/common/figures.h"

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

QString Figures::result(const Result& result, const PerSide<QString>& sideNames) {
    if (!result.winner()) {
        return result.isDecided() ? tr("Draw") : QString::fromStdString(result.sgf()).simplified();
    }
    const QString& winner = sideNames[*result.winner()];
    switch (result.manner()) {
    case Result::Manner::Count:
        return tr("%1 by %2").arg(winner, QLocale().toString(std::abs(*result.lead())));
    case Result::Manner::Resignation:
        return tr("%1 by resignation").arg(winner);
    case Result::Manner::Time:
        return tr("%1 on time").arg(winner);
    case Result::Manner::Unknown:
        return tr("%1 won").arg(winner);
    }
    Q_UNREACHABLE();
}

} // namespace flipside
