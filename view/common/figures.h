#pragma once

#include "model/rules/result.h"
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
    /// One that decides nothing is given as it was stated.
    static QString result(const Result& result, const PerSide<QString>& sideNames);
};

} // namespace flipside
