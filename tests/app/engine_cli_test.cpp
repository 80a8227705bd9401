
#include "tests/support/disk.h"
#include "tests/support/ffo.h"
#include "tests/support/program.h"
#include "tests/support/registry.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace flipside::test {

class EngineCliTest : public QObject {
    Q_OBJECT

private slots:
    void gtpAnswersWithIdsAndSurvivesBadCommands() {
        QCOMPARE(
            gtp("7 name # who\r\n\nnonsense\nplay b\nplay green f5\nplay b a1\nplay w f5\ngenmove "
                "w\nundo\nboardsize 7\nset_game Go\nfinal_score\n8 play B F5\nquit\nname\n"),
            (QStringList{"=7 Flipside", "? unknown command", "? syntax error", "? syntax error",
                         "? illegal move", "? illegal move", "? illegal move", "? cannot undo",
                         "? unacceptable size", "? unsupported game", "? cannot score", "=8",
                         "="}));
    }

    void gtpTakesPassesSentOrLeftOut() {
        for (const QByteArray pass : {"", "play b pass\n", "play black PASS\n", "genmove b\n"}) {
            const QStringList replies =
                gtp(gtpPlays(blackMustPass) + pass + "play w e3\nshowboard\n");
            QCOMPARE(replies.filter(QRegularExpression("^\\?")), QStringList{});
            QVERIFY(
                QString(replies.back())
                    .remove('\n')
                    .contains(QString::fromStdString(flatString(
                        stateAfter(defaultGame(), QString(blackMustPass) + " pass e3")->board()))));
        }
    }

    void gtpGeneratesUndoesAndScores() {
        const QByteArray nearlyOver = gtpPlays(QString(shortestGame).chopped(3));
        QCOMPARE(gtp(nearlyOver + "time_settings 60 0 0\ntime_left b 5 0\nreg_genmove b\ngenmove "
                                  "b\nfinal_score\ngenmove w\nundo\nundo\nfinal_score\n")
                     .mid(10),
                 (QStringList{"= F4", "= F4", "= B+64", "= pass", "=", "=", "? cannot score"}));
    }

    void nboardTakesPassesSentOrLeftOut() {
        QByteArray stuck = "nboard 2\nset depth 2\n";
        for (const QString& move : QString(blackMustPass).split(' ')) {
            stuck += "move " + move.toUpper().toLatin1() + "/0.5/1\n";
        }
        QCOMPARE(nboard(stuck + "go\n").back(), "=== PA");
        const QString reply = nboard(stuck + "move PA\nmove E3\nhint 1\n").back();
        QVERIFY2(reply.startsWith("search "), qPrintable(reply));
        QCOMPARE(nboard(stuck + "E3\nwhatever\nhint 1\n").back(), reply);
    }

    void nboardNeverAnswersForAPositionThatItCouldNotFollow() {
        QCOMPARE(nboard("move D4\ngo\nset game "
                        "(;GM[Othello]TY[8]B[d3]W[c3]B[b3]W[d2]B[e1]W[d6]B[d7]W[e3];)\nset depth "
                        "2\ngo\nlearn\n"),
                 (QStringList{"status D4: that square is taken",
                              "status no position: send set game", "=== F4", "learned"}));
    }

    /// A search this deep would never end by itself.
    void aPingStopsTheSearch() {
        QProcess engine;
        startProgram(engine, "flipside-cli", {"nboard"});
        engine.write("nboard 2\nset depth 60\ngo\n");
        QVERIFY(engine.waitForReadyRead());
        QTest::qWait(50);
        engine.write("ping 4\nhint 2\nquit\n");
        QVERIFY(engine.waitForFinished(120'000));
        const QString said = engine.readAllStandardOutput();
        QVERIFY2(said.contains(QRegularExpression("=== \\w\\d\npong 4\nsearch ")),
                 qPrintable(said));
    }

    void ourOwnEnginesPlayWholeMatches_data() { addRowPerGame(); }

    void ourOwnEnginesPlayWholeMatches() {
        const QString cli =
            QString("\"%1/flipside-cli\"").arg(QCoreApplication::applicationDirPath());
        const ProgramRun run = runCli({"match", "gtp:" + cli + " gtp --opponent 6",
                                       "nboard:" + cli + " nboard --opponent 1", "--games", "10",
                                       "--seed", "1", "--json", "--game", QTest::currentDataTag()});
        QCOMPARE(run.err, "");
        QVERIFY(objectIn(run.out)["score"].toDouble() > 0.6);
    }

    void aFaultyEngineForfeits_data() {
        QTest::addColumn<QString>("message");
        QTest::newRow("hangs") << "did not answer";
        QTest::newRow("babbles") << "did not answer";
        QTest::newRow("dies") << "ended without answering";
        QTest::newRow("d4") << "it played d4: that square is taken";
        QTest::newRow("pass") << "passing is allowed only";
        QTest::newRow("hello") << "not a move";
    }

    void aFaultyEngineForfeits() {
        QFETCH(const QString, message);
        const QString engine =
            QString(":\"%1/flipside-faulty-engine\" %2")
                .arg(QCoreApplication::applicationDirPath(), QTest::currentDataTag());
        for (const QString protocol : {"gtp", "nboard"}) {
            const ProgramRun run =
                runCli({"match", "1", protocol + engine, "--games", "2", "--json", "--seed", "1",
                        "--timeout", message == "did not answer" ? "200" : "60000"});
            QCOMPARE(objectIn(run.out)["wins"], 2);
            QVERIFY2(run.err.count(message) == 2 && run.err.contains("Game 2: B forfeits"),
                     qPrintable(run.err));
        }
    }

    void anEngineThatCannotStartIsBadInput() {
        const ProgramRun run = runCli({"match", "1", "gtp:no-such-engine", "--games", "2"});
        QCOMPARE(run.status, 1);
        QVERIFY(run.err.contains("Cannot start “no-such-engine”"));
    }

    void solveGivesPassesAndFinishedGames() {
        const QStringList lines =
            runCli({"solve", "-", "--json"},
                   "OX-------------- X;\nOX-------------- O;\nXX-------------- O;\n")
                .out.split('\n');
        const auto summary = [&](int line) {
            return std::pair(objectIn(lines.value(line))["move"].toString("null"),
                             objectIn(lines.value(line))["score"].toInt());
        };
        QCOMPARE(summary(0), std::pair(QString("pass"), -16));
        QCOMPARE(summary(1), std::pair(QString("c1"), 16));
        QCOMPARE(summary(2), std::pair(QString("null"), -16));
        QCOMPARE(runCli({"solve", "-"}, "ywf: c5\n").status, 1);
    }

    void solveAgreesWithTheFirstFfoProblems() {
        const QStringList problems = ffoPositions(1, 24);
        if (problems.isEmpty()) {
            QSKIP("the shared reference files are not here");
        }
        QCOMPARE(solveFfo(problems, 2).faults, QStringList{});
    }

    /// Any change to the search or the weights changes these. Make sure of it, then update them.
    void theBenchCountsTheSameNodesEverywhere() {
        QCOMPARE(objectIn(runCli({"bench", "--json"}).out)["nodes"].toInteger(), 16'120'055);
        QCOMPARE(objectIn(runCli({"bench", "--game", "ywf", "--json"}).out)["nodes"].toInteger(),
                 894'622);
    }

    void aHintGivesALine() {
        const QString hint = nboard("set depth 6\nmove F5\nhint 1\n").back();
        const QString line = hint.section(' ', 1, 1).replace('-', ' ').toLower();
        QVERIFY2(line.count(' ') >= 3 && hint.endsWith(" 0 6"), qPrintable(hint));
        QVERIFY(!stateAfter(defaultGame(), "f5 " + line)->isOver());
    }

private:
    static QJsonObject objectIn(const QString& line) {
        return QJsonDocument::fromJson(line.toUtf8()).object();
    }

    static QByteArray gtpPlays(const QString& moves) {
        QByteArray commands;
        bool isBlack = true;
        for (const QString& move : moves.split(' ')) {
            commands +=
                (std::exchange(isBlack, !isBlack) ? "play b " : "play w ") + move.toLatin1() + '\n';
        }
        return commands;
    }

    static QStringList gtp(const QByteArray& commands) {
        QStringList replies =
            runCli({"gtp", "--depth", "2"}, commands).out.split("\n\n", Qt::SkipEmptyParts);
        for (QString& reply : replies) {
            reply = reply.trimmed();
        }
        return replies;
    }

    static QStringList nboard(const QByteArray& commands) {
        return runCli({"nboard", "--seed", "1"}, commands).out.split('\n', Qt::SkipEmptyParts);
    }
};

FLIPSIDE_TEST(EngineCliTest);

} // namespace flipside::test

#include "engine_cli_test.moc"
