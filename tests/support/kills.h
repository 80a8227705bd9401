#pragma once

#include "model/base/random.h"
#include "tests/support/program.h"

#include <QTemporaryDir>
#include <QThread>

namespace flipside::test {

/// Kills the restless player at random moments. Returns how often it then reopened on the last
/// change or the last but one.
inline int survivedKills(int kills, int pauseMs) {
    const QTemporaryDir folder;
    Random random(1);
    QStringList acceptable;
    int survived = 0;
    for (int round = 0; round <= kills; ++round) {
        QProcess player;
        // A killed program cannot clear its temporary folder away.
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("TMPDIR", folder.path());
        player.setProcessEnvironment(environment);
        startProgram(player, "flipside-restless",
                     {folder.path(), QString::number(round), QString::number(pauseMs)});
        if (!player.waitForReadyRead(120'000)) {
            return survived;
        }
        QThread::usleep(random.below(1000 * std::max(4 * pauseMs, 30)));
        player.kill();
        player.waitForFinished();

        QStringList said =
            QString::fromLatin1(player.readAllStandardOutput()).split('\n', Qt::SkipEmptyParts);
        survived += acceptable.contains(said.front()) ? 1 : 0;
        // A change that was announced and not finished may or may not have been made.
        const int candidates = said.back() == "done" ? 2 : 3;
        said.removeAll("done");
        acceptable = said.mid(std::max<qsizetype>(said.size() - candidates, 0));
    }
    return survived;
}

} // namespace flipside::test
