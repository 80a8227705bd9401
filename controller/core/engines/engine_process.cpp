#include "controller/core/engines/engine_process.h"

#include "controller/core/play/match_player.h"
#include "controller/core/storage/files.h"

namespace flipside {

EngineProcess::EngineProcess(QString command, std::chrono::milliseconds patience)
    : command_(std::move(command)), patience_(patience) {
    process_.setStandardErrorFile(QProcess::nullDevice());
}

EngineProcess::~EngineProcess() {
    constexpr int graceMs = 500;
    if (process_.state() == QProcess::Running) {
        send("quit");
        process_.closeWriteChannel();
        process_.waitForFinished(graceMs);
    }
    end();
}

void EngineProcess::end() {
    process_.kill();
    process_.waitForFinished();
}

bool EngineProcess::ensureRunning() {
    if (process_.state() == QProcess::Running) {
        return false;
    }
    const QStringList words = QProcess::splitCommand(command_);
    process_.start(words.value(0), words.mid(1));
    if (!process_.waitForStarted()) {
        throw FileError{tr("Cannot start “%1”: %2.").arg(command_, process_.errorString())};
    }
    return true;
}

void EngineProcess::send(const QString& line) {
    lastSent_ = line.left(30);
    deadline_.setRemainingTime(patience_);
    process_.write(line.toUtf8() + '\n');
}

QString EngineProcess::readLine() {
    constexpr qint64 longestLine = 1 << 20;
    while (!deadline_.hasExpired() && !process_.canReadLine() &&
           process_.bytesAvailable() < longestLine) {
        if (process_.state() != QProcess::Running) {
            forfeit(tr("it ended without answering “%1”").arg(lastSent_));
        }
        process_.waitForReadyRead(static_cast<int>(deadline_.remainingTime()));
    }
    if (deadline_.hasExpired()) {
        forfeit(tr("it did not answer “%1” within %2 ms")
                    .arg(lastSent_, QString::number(patience_.count())));
    }
    return QString::fromUtf8(process_.readLine(longestLine)).trimmed();
}

void EngineProcess::forfeit(const QString& reason) {
    end();
    throw Forfeit{reason.toStdString()};
}

} // namespace flipside
