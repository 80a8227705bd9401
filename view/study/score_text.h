#pragma once

#include "model/game/appraisal.h"

#include <QLocale>
#include <QString>

namespace flipside {

/// "+4" if it is exact; an estimate always has a decimal, as in "+3.8".
inline QString scoreText(const ScoredLine& line) {
    const int tenths = qRound(10.0 * line.score / onePiece);
    const QString sign = tenths == 0 ? "" : (tenths > 0 ? "+" : "−");
    return sign +
           QLocale().toString(std::abs(tenths) / 10.0, 'f', line.exact && tenths % 10 == 0 ? 0 : 1);
}

} // namespace flipside
