#include "tests/support/disk.h"
#include "tests/support/program.h"
#include "tests/support/registry.h"

#include <QTemporaryDir>

namespace flipside::test {

class TrainTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        putFile(plan(),
                "# two short generations\r\n1 4 3 60 1 1 0.05 2\r\n\r\n1\t4 2 60 2 1 0.05 2");
        const ProgramRun run = train("whole");
        QCOMPARE(run.status, 0);
        QVERIFY2(run.out.contains("held out") && run.out.contains("Generation 2 against 1"),
                 qPrintable(run.out));
    }

    void anotherSeedGivesOtherWeights() {
        QCOMPARE(train("other", "2").status, 0);
        QVERIFY(!weightsIn("other").isEmpty() && weightsIn("other") != weightsIn("whole"));
    }

    void aKilledRunResumesToTheSameWeights() {
        QProcess first;
        startProgram(first, "flipside-train", {plan(), folder_.filePath("killed")});
        QVERIFY(first.waitForReadyRead(120'000));
        first.kill();
        first.waitForFinished();
        QCOMPARE(train("killed").status, 0);
        QVERIFY(weightsIn("killed") == weightsIn("whole"));
        QCOMPARE(train("killed").out, "");
    }

    void twoRunsShareAFolder() {
        QProcess first;
        startProgram(first, "flipside-train", {plan(), folder_.filePath("shared")});
        const ProgramRun second = train("shared");
        QVERIFY(first.waitForFinished(120'000) || first.state() == QProcess::NotRunning);
        QCOMPARE((second.out + first.readAllStandardOutput()).count("held out"), 2);
        QVERIFY(weightsIn("shared") == weightsIn("whole"));
    }

    void aDamagedShardIsNamed() {
        putFile(folder_.filePath("damaged/reversi-01-001.games"),
                "Flipside training games 1\n0123456789");
        const ProgramRun run = train("damaged");
        QCOMPARE(run.status, 1);
        QVERIFY2(run.err.contains("reversi-01-001.games: it is damaged"), qPrintable(run.err));
    }

    void aFaultyPlanIsRefusedWithItsLine() {
        for (const QByteArray line :
             {"1 4 3 60 1 1 0.05", "1 4 x 60 1 1 0.05 2", "1 4 3 60 1 1 0 2"}) {
            putFile(folder_.filePath("faulty.plan"), "# a plan\n" + line);
            const ProgramRun run = runProgram(
                "flipside-train", {folder_.filePath("faulty.plan"), folder_.filePath("no")});
            QCOMPARE(run.status, 1);
            QVERIFY(run.err.contains("faulty.plan, line 2"));
        }
        QCOMPARE(runProgram("flipside-train", {plan(), "no", "--game", "tictactoe"}).status, 2);
    }

private:
    QString plan() const { return folder_.filePath("short.plan"); }
    ProgramRun train(const QString& folder, const QString& seed = "1") const {
        return runProgram("flipside-train", {plan(), folder_.filePath(folder), "--seed", seed});
    }
    QByteArray weightsIn(const QString& folder) const {
        return contentOf(folder_.filePath(folder + "/reversi-02.weights"));
    }

    QTemporaryDir folder_;
};

FLIPSIDE_TEST(TrainTest);

} // namespace flipside::test

#include "train_test.moc"
