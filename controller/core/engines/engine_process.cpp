#include "controller/core/engines/engine_process.h"

#include <QProcess>

#include <utility>

namespace flipside {

EngineProcess::EngineProcess(const EngineCommand& command)
    : command_(QString::fromStdString(command.line)) {
    deadline_.setSingleShot(true);
    deadline_.setInterval(command.patience);
    connect(&deadline_, &QTimer::timeout, this, [this] {
        forfeit(tr("it did not answer “%1” within %2 ms")
                    .arg(question(), QString::number(deadline_.interval())));
    });
}

EngineProcess::~EngineProcess() {
    constexpr int graceMs = 500;
    if (process_ && !isBusy()) {
        process_->disconnect(this);
        process_->write("quit\n");
        process_->closeWriteChannel();
        process_->waitForFinished(graceMs);
    }
    end();
    for (QProcess* process : findChildren<QProcess*>()) {
        process->waitForFinished();
    }
}

bool EngineProcess::ensureRunning() {
    if (process_) {
        return false;
    }
    process_ = new QProcess(this);
    process_->setStandardErrorFile(QProcess::nullDevice());
    connect(process_, &QProcess::started, this, &EngineProcess::sendWaiting);
    connect(process_, &QProcess::readyReadStandardOutput, this, &EngineProcess::readLines);
    connect(process_, &QProcess::finished, this, [this] {
        isBusy() ? forfeit(tr("it ended without answering “%1”").arg(question())) : end();
    });
    connect(process_, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart) {
            fail({tr("Cannot start “%1”: %2.").arg(command_, process_->errorString())});
        }
    });
    const QStringList words = QProcess::splitCommand(command_);
    process_->start(words.value(0), words.mid(1));
    return true;
}

void EngineProcess::send(const QString& line, Listener listener) {
    if (process_) {
        waiting_.push_back({line, std::move(listener)});
        sendWaiting();
    }
}

void EngineProcess::sendWaiting() {
    while (isBusy() && !deadline_.isActive() && process_->state() == QProcess::Running) {
        process_->write(waiting_.front().line.toUtf8() + '\n');
        sent_.start();
        if (waiting_.front().listener) {
            deadline_.start();
        } else {
            waiting_.pop_front();
        }
    }
}

void EngineProcess::readLines() {
    constexpr qint64 longestLine = 1 << 20;
    while (process_ && (process_->canReadLine() || process_->bytesAvailable() >= longestLine)) {
        const QString line = QString::fromUtf8(process_->readLine(longestLine)).trimmed();
        if (!deadline_.isActive()) {
            continue;
        }
        // Out of the queue while it runs, as it may end the process and so empty that.
        Listener listener = std::move(waiting_.front().listener);
        const bool isAnswered = listener(line);
        if (!isBusy()) {
            return;
        }
        waiting_.front().listener = std::move(listener);
        if (isAnswered) {
            deadline_.stop();
            waiting_.pop_front();
            sendWaiting();
        }
    }
}

void EngineProcess::end() {
    deadline_.stop();
    waiting_.clear();
    if (QProcess* process = std::exchange(process_, nullptr)) {
        process->disconnect(this);
        if (process->state() == QProcess::NotRunning) {
            process->deleteLater();
        } else {
            connect(process, &QProcess::finished, process, &QObject::deleteLater);
            process->kill();
        }
    }
}

void EngineProcess::fail(const PlayerFailure& failure) {
    end();
    emit failed(failure);
}

} // namespace flipside
