#pragma once

#include "model/session/appraisal.h"

#include <QCoreApplication>

#include <chrono>

namespace flipside {

/// How scores, times and results are written.
class Figures {
    Q_DECLARE_TR_FUNCTIONS(Figures)

public:
    /// "+4" if it is exact; an estimate always has a decimal, as in "+3.8".
    static QString score(const ScoredLine& line);
    /// "12:05".
    static QString time(std::chrono::seconds seconds);
    /// A result in SGF's form, in words. Any other text stays as it is.
    static QString result(const std::string& stated, const PerSide<QString>& sideNames);
};

} // namespace flipside
