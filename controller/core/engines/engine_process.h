#pragma once

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QProcess>

#include <chrono>

namespace flipside {

/// Another program, spoken to a line at a time. When it hangs or dies, it is ended and forfeits.
class EngineProcess {
    Q_DECLARE_TR_FUNCTIONS(EngineProcess)

public:
    /// The command is split at spaces outside double quotes. No shell sees it.
    EngineProcess(QString command, std::chrono::milliseconds patience);
    ~EngineProcess();
    EngineProcess(const EngineProcess&) = delete;
    EngineProcess& operator=(const EngineProcess&) = delete;

    /// True if it had to be started. Throws FileError if it cannot be.
    bool ensureRunning();
    /// The engine's time to answer starts here, however much else it prints.
    void send(const QString& line);
    /// Trimmed.
    QString readLine();
    /// Ends the process, so that the next game starts with a fresh one.
    [[noreturn]] void forfeit(const QString& reason);

private:
    void end();

    QString command_;
    std::chrono::milliseconds patience_;
    QProcess process_;
    QString lastSent_;
    QDeadlineTimer deadline_;
};

} // namespace flipside
