#pragma once

#include "tests/support/games.h"
#include "tests/support/program.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

namespace flipside::test {

/// Lines of the French federation's test suite, each a board and the score of every move, best
/// first. Empty if the files are not there.
inline QStringList ffoPositions(int first, int last) {
    QStringList lines;
    for (const QString part : {"1-19", "20-39", "40-59"}) {
        QFile file(sharedPath("records/boards/fforum-" + part + ".obf"));
        if (!file.open(QIODevice::ReadOnly | QIODevice::Text)) {
            return {};
        }
        lines += QString::fromLatin1(file.readAll()).split('\n').filter(":");
    }
    return lines.mid(first - 1, last - first + 1);
}

struct FfoRun {
    /// The positions without a best move and its exact score.
    QStringList faults;
    double nodes = 0;
};

/// The solver is given the boards alone.
inline FfoRun solveFfo(const QStringList& positions, int threads) {
    QProcess solver;
    startProgram(solver, "flipside-cli",
                 {"solve", "-", "--json", "--threads", QString::number(threads)});
    for (const QString& position : positions) {
        solver.write(position.section(';', 0, 0).toLatin1() + '\n');
    }
    solver.closeWriteChannel();
    solver.waitForFinished(-1);

    FfoRun run;
    for (const QString& position : positions) {
        const QJsonObject found = QJsonDocument::fromJson(solver.readLine()).object();
        const QString score = QString::asprintf(":%+d;", found["score"].toInt());
        if (!position.section(';', 1, 1).append(';').endsWith(score) ||
            !position.contains(found["move"].toString("none").toUpper() + score)) {
            run.faults << position;
        }
        run.nodes += found["nodes"].toDouble();
    }
    return run;
}

} // namespace flipside::test
