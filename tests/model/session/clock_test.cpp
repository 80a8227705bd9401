#include "model/records/session_record.h"
#include "model/records/sgf/sgf.h"
#include "model/session/new_session.h"
#include "tests/model/records/reading.h"
#include "tests/support/registry.h"

namespace flipside::test {

using namespace std::chrono_literals;

class ClockTest : public QObject {
    Q_OBJECT

private slots:
    void aMoveEarnsTheIncrementAndUndoRestoresTheClock() {
        Session session = timed();
        think(session, 5s, "f5");
        think(session, 1s, "d6");
        think(session, 20s, "c3");
        QCOMPARE(timesOf(session), (PerSide<Duration>{39s, 61s}));
        session.spend(3s);
        session.undo();
        QCOMPARE(timesOf(session), (PerSide<Duration>{57s, 61s}));
        session.redo();
        QCOMPARE(timesOf(session), (PerSide<Duration>{39s, 61s}));
    }

    void lookingBackStopsTheClockButRefundsNothing() {
        Session session = timed();
        playAll(session, "f5 d6");
        session.spend(10s);
        session.browse(1);
        session.spend(10s);
        session.browse(2);
        QCOMPARE(timesOf(session), (PerSide<Duration>{52s, 62s}));
    }

    void aForcedPassCostsAndEarnsNothing() {
        Session session = timed();
        playAll(session, blackMustPass);
        const auto before = timesOf(session);
        think(session, 1h, "pass");
        QCOMPARE(timesOf(session), before);
    }

    void undoTakesALossOnTimeBackFirst() {
        Session session = timed();
        playAll(session, "f5 d6");
        session.spend(62s);
        QCOMPARE(session.outcome()->winner, Side::White);
        QCOMPARE(session.refusal(moveOf("c3")), Refusal::GameOver);
        session.undo();
        QCOMPARE(lineOf(session), "f5 d6");
        QCOMPARE(session.timeLeft(Side::Black), 62s);
        QVERIFY(session.turn() == Turn::Person && session.isHelped());
    }

    void aResignationStandsWhileOtherLinesAreTried() {
        Session session = timed();
        playAll(session, "f5");
        session.resign();
        QCOMPARE(session.outcome()->winner, Side::White);
        QVERIFY(!session.canDeleteLine());
        session.browse(GameTree::root);
        playAll(session, "d3");
        QVERIFY(session.isFinished() && !session.isClockRunning() && !session.canResign());
        QCOMPARE(session.tree().endOfMainLine(), 1);
    }

    void theBudgetLastsAnyGame_data() { addRowPerGame(); }

    void theBudgetLastsAnyGame() {
        QFETCH(const Game*, game);
        Random random(1);
        Duration left = 60s;
        for (const StatePtr& state : randomGame(*game, random)) {
            left -= state->sideToMove() == Side::Black ? budgetFor(*game, state->board(), left, 0s)
                                                       : 0s;
        }
        QVERIFY2(left > 500ms && left < 40s, qPrintable(QString::number(left.count())));
    }

    void theFrozenSampleKeepsItsClockAndItsEnd() {
        const std::string text = Files::read(sourcePath("tests/samples/clock-1.sgf"), 1 << 20);
        const Session session = sessionOf(readOne(text), Roster::find);
        QCOMPARE(timesOf(session), (PerSide<Duration>{55'500ms, 61s}));
        QVERIFY(session.turn() == Turn::Over && session.isHelped() && session.isCounted());
        QCOMPARE(writeSgf(progressRecordOf(session, {})), text);
    }

    void aDamagedClockIsLeftOut() {
        for (const char* clock : {"FSK[-1][0]", "FSK[60000]", "FSK[1e99][x]FSF[?]FSL[][]"}) {
            const Session session =
                sessionOf(readOne(std::string("(;GM[2]FSS[human][3]") + clock + ")"), Roster::find);
            QVERIFY(!session.clock() && session.turn() == Turn::Person);
        }
    }

    void aHandicapGivesCornersToWhoeverIsNamed() {
        Random random(1);
        GameOptions options{.side = Side::White, .dealsOpening = true, .handicap = 3};
        const auto corners = [&] {
            const std::string all = flatString(newSession(options, random).state().board());
            return std::string{all[0], all[63], all[7], all[56]};
        };
        QCOMPARE(corners(), "OOO-");
        options.givesHandicap = true;
        QCOMPARE(corners(), "XXX-");
        options.mode = PlayMode::TwoPeople;
        QCOMPARE(corners(), "OOO-");
        QVERIFY(newSession(options, random).isBlank());
        options.game = findGame("tictactoe");
        QCOMPARE(newSession(options, random).state().board().count(Piece::Empty), 9);
    }

    void aFinishedGameIsNeitherResignedNorCountedAgain() {
        Session session = timed();
        playAll(session, shortestGame);
        session.browse(3);
        QVERIFY(!session.canResign());
        QVERIFY(sessionOf(progressRecordOf(session, {}), Roster::find).isCounted());
    }

    void anotherOpponentIsHelpWhereverTheCursorIs() {
        Session session = timed();
        Random random(1);
        session.replaceComputers(PlayerSpec::level(1), random);
        playAll(session, "f5 d6");
        session.browse(GameTree::root);
        QVERIFY(!session.isHelped());
        session.replaceComputers(PlayerSpec::level(10), random);
        QVERIFY(session.isHelped());
    }

private:
    static Session timed() {
        Random random(1);
        return newSession({.minutes = 1, .increment = 2}, random);
    }

    static void think(Session& session, Duration time, const QString& move) {
        session.spend(time);
        session.play(moveOf(move));
    }

    static PerSide<Duration> timesOf(const Session& session) {
        return {*session.timeLeft(Side::Black), *session.timeLeft(Side::White)};
    }
};

FLIPSIDE_TEST(ClockTest);

} // namespace flipside::test

#include "clock_test.moc"
