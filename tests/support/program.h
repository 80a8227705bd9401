#pragma once

#include <QCoreApplication>
#include <QProcess>

namespace flipside::test {

struct ProgramRun {
    /// -1 if it crashed or hung.
    int status = -1;
    QString out;
    QString err;
};

inline QString programPath(const QString& name) {
    return QCoreApplication::applicationDirPath() + '/' + name;
}

inline void startProgram(QProcess& process, const QString& name, const QStringList& arguments) {
    process.start(programPath(name), arguments);
}

inline ProgramRun runProgram(const QString& name, const QStringList& arguments,
                             const QByteArray& input = {}) {
    QProcess process;
    startProgram(process, name, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended =
        process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

inline ProgramRun runCli(const QStringList& arguments, const QByteArray& input = {}) {
    return runProgram("flipside-cli", arguments, input);
}

} // namespace flipside::test
