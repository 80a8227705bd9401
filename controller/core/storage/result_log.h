#pragma once

#include "model/session/statistics.h"

#include <QCoreApplication>
#include <QString>

namespace flipside {

/// The results of games against the computer, a JSON object a line. It is only ever added to, so
/// several windows can share it, and damage costs no more than its own line.
class ResultLog {
    Q_DECLARE_TR_FUNCTIONS(ResultLog)

public:
    static constexpr int formatVersion = 1;

    explicit ResultLog(QString folder) : folder_(std::move(folder)) {}

    // All of these throw FileError.
    Statistics read() const;
    void add(const GameResult& result) const;
    /// The results so far are kept beside the log, in place of those last set aside.
    void startAfresh() const;

private:
    QString path() const { return folder_ + "/results.jsonl"; }

    QString folder_;
};

} // namespace flipside
