#include "controller/core/speaker.h"

#include <QCoreApplication>
#include <QStandardPaths>

namespace flipside {

QString Speaker::defaultProgram() {
    const QString here = QCoreApplication::applicationDirPath();
    return QStandardPaths::findExecutable("flipside-sound", {here, here + "/" FLIPSIDE_HELPERS});
}

Speaker::~Speaker() {
    process_.kill();
    process_.waitForFinished();
}

void Speaker::play(const QByteArray& sound) {
    emit asked(sound);
    // One that has failed would only fail again.
    if (!program_.isEmpty()) {
        process_.setStandardOutputFile(QProcess::nullDevice());
        process_.setStandardErrorFile(QProcess::nullDevice());
        process_.start(std::exchange(program_, {}), {});
    }
    if (process_.state() != QProcess::NotRunning) {
        process_.write(sound + '\n');
    }
}

} // namespace flipside
