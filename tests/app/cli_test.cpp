#include "tests/app/json_lines.h"
#include "tests/support/games.h"
#include "tests/support/program.h"
#include "tests/support/registry.h"

namespace flipside::test {

class CliTest : public QObject {
    Q_OBJECT

private slots:
    void perftPrintsTheNumberAlone() {
        QCOMPARE(runCli({"perft", "5"}).out, "1396\n");
        QCOMPARE(runCli({"--json", "perft", "6"}).out, "{\"nodes\":8200}\n");
        QCOMPARE(runCli({"perft", "1", "--moves", "F5"}).out, "3\n");
    }

    void perftTakesPassesWrittenOrNot() {
        const QString stuck = blackMustPass;
        const QString expected = QString("%1\n").arg(
            defaultGame().perft(*stateAfter(defaultGame(), stuck + " pass e3"), 3));
        QCOMPARE(runCli({"perft", "3", "--moves", stuck + " pass e3"}).out, expected);
        QCOMPARE(runCli({"perft", "3", "--moves", stuck + " e3"}).out, expected);
    }

    void anIllegalMoveIsBadInput() {
        const ProgramRun run = runCli({"perft", "1", "--moves", "d3 d4"});
        QCOMPARE(run.status, 1);
        QCOMPARE(run.out, "");
        QVERIFY(run.err.contains("move 2, d4: that square is taken"));
    }

    void badUsageNamesTheCause_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("dance") << "dance";
        QTest::newRow("perft") << "DEPTH";
        QTest::newRow("perft deep") << "deep";
        QTest::newRow("perft 1 2") << "“2”";
        QTest::newRow("perft 1 --colour") << "colour";
        QTest::newRow("match 1 2") << "--games";
        QTest::newRow("match 1 human --games 2") << "human";
        QTest::newRow("match 1 2 --games 2 --depth-b 0") << "--depth-b";
        QTest::newRow("play --game chess") << "chess";
        QTest::newRow("play --opponent 11") << "11";
        QTest::newRow("play --side red") << "red";
        QTest::newRow("play --seed x") << "--seed";
        QTest::newRow("play --depth 0") << "--depth";
        QTest::newRow("play --move-time soon") << "--move-time";
        QTest::newRow("play --threads 0") << "--threads";
    }

    void badUsageNamesTheCause() {
        QFETCH(const QString, cause);
        const ProgramRun run = runCli(QString(QTest::currentDataTag()).split(' '));
        QCOMPARE(run.status, 2);
        QCOMPARE(run.out, "");
        QVERIFY2(run.err.contains(cause), qPrintable(run.err));
    }

    void matchReportsEveryField() {
        const QStringList arguments{"match",    "5",      "greedy", "--games",   "20", "--game",
                                    "reversi6", "--seed", "1",      "--depth-a", "1",  "--json"};
        const QJsonObject result = objectIn(runCli(arguments).out);
        QCOMPARE(result.keys().join(' '),
                 "draws elo elo_error losses score seconds_a seconds_b wins");
        QCOMPARE(result["wins"].toInt() + result["draws"].toInt() + result["losses"].toInt(), 20);
        QVERIFY(result["elo"].toDouble() > 0 && result["elo_error"].toDouble() > 0);
        QVERIFY(runCli({"match", "8", "1", "--games", "2", "--seed", "1", "--json"})
                    .out.contains(R"("elo":null,"elo_error":null)"));
    }

    void matchReadsOpenings() {
        const QStringList arguments{"match", "counter",    "counter", "--games",
                                    "4",     "--openings", "-"};
        QVERIFY(runCli(arguments, "\xef\xbb\xbf"
                                  "d3c3b3d2e1d6d7e3\r\n\r\n")
                    .out.contains("2 won, 0 drawn, 2 lost"));
        const ProgramRun bad = runCli(arguments, "f5\nd3d4\n");
        QCOMPARE(bad.status, 1);
        QVERIFY2(bad.err.contains("2") && bad.err.contains("move 2, d4: that square is taken"),
                 qPrintable(bad.err));
    }

    void everythingHasHelp() {
        for (const ProgramRun& run :
             {runCli({"--help"}), runCli({"play", "--help"}), runCli({"perft", "-h"}),
              runProgram("flipside", {"--help"})}) {
            QCOMPARE(run.status, 0);
            QVERIFY(run.out.contains("--game"));
        }
    }

    void playEndsCleanlyWithItsInputAndRepeatsWithASeed() {
        const QStringList arguments{"play", "--side", "white", "--seed", "5", "--opponent", "6"};
        const ProgramRun run = runCli(arguments, "c3\nc5\ne3\nf4\nd6\nf6");
        QCOMPARE(run.status, 0);
        QVERIFY(run.out.count(" plays ") > 1);
        QCOMPARE(runCli(arguments, "c3\nc5\ne3\nf4\nd6\nf6").out, run.out);
    }

    void theWindowRefusesBadOptions() {
        const ProgramRun run = runProgram("flipside", {"--game", "chess"});
        QCOMPARE(run.status, 2);
        QVERIFY(run.err.contains("chess"));
    }

    void aFileMayBeNamedLikeAnOption() {
        for (const char* name : {"-h", "--help", "-v", "--version"}) {
            // Qt takes -platform from the arguments only in a program that can show a window.
            // The bad game then ends the run before one opens.
            const ProgramRun run =
                runProgram("flipside", {"-platform", "offscreen", "--game", "chess", "--", name});
            QCOMPARE(run.status, 2);
            QVERIFY2(run.err.contains("chess"), qPrintable(run.err));
        }
    }
};

FLIPSIDE_TEST(CliTest);

} // namespace flipside::test

#include "cli_test.moc"
