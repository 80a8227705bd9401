#include "model/nonogram/solving_time.h"
#include "tests/support/registry.h"

#include <QTest>

namespace flipside::test {

class SolvingTimeTest : public QObject {
    Q_OBJECT

private slots:
    void onlyAPaintedWinOrTheFirstSetsTheTime() {
        SolvingTime time{.seconds = 30};
        time.noteSolved(false);
        QCOMPARE(time.secondsToWin, 30);
        time.seconds = 45;
        time.noteSolved(false);
        QCOMPARE(time.secondsToWin, 30);
        time.noteSolved(true);
        QCOMPARE(time.secondsToWin, 45);
    }

    void clearingASolvedPuzzleStartsFromZero() {
        Marks picture(1, 1);
        picture[{0, 0}] = Mark::Filled;
        EditHistory history(Marks(1, 1));
        history.record(picture);
        history.undo();
        SolvingTime time{.seconds = 30};
        time.resume(history, cluesOf(picture));
        QCOMPARE(time.seconds, 30);
        history.redo();
        history.record(Marks(1, 1));
        time.resume(history, cluesOf(picture));
        QCOMPARE(time.seconds, 0);
    }
};

FLIPSIDE_TEST(SolvingTimeTest);

} // namespace flipside::test

#include "solving_time_test.moc"
