#pragma once

#include "controller/core/storage/files.h"
#include "model/session/statistics.h"

namespace flipside {

/// The results of games against the computer, a JSON object a line. It is only ever added to, so
/// several windows can share it, and damage costs no more than its own line.
class ResultLog {
    Q_DECLARE_TR_FUNCTIONS(ResultLog)

public:
    static constexpr int formatVersion = 1;

    explicit ResultLog(QString folder) : folder_(std::move(folder)) {}

    /// It waits for the next flush.
    void add(const GameResult& result);
    std::vector<UnsavedFile> unsaved() const;

    // These throw FileError.
    void flush();
    /// With the results that are waiting.
    Statistics read() const;
    /// The results so far are added to those that earlier resets have kept beside the log.
    void startAfresh();

private:
    static constexpr auto fileName = "results.jsonl";

    QString path() const { return folder_ + '/' + fileName; }
    QByteArray allLines() const;
    static void append(const QString& path, QByteArray lines);

    QString folder_;
    QByteArray waiting_;
};

} // namespace flipside
