#include "app/sound/tones.h"
#include "model/records/game_record.h"
#include "model/records/sgf/sgf.h"
#include "tests/support/library.h"
#include "tests/support/registry.h"
#include "tests/support/window/cards.h"
#include "view/play/new_game/game_extras.h"
#include "view/play/play_commands.h"
#include "view/shell/shell_commands.h"

#include <QSignalSpy>

namespace flipside::test {

using namespace std::chrono_literals;

/// The clock, resigning, turning the board and the sounds, in the window.
class ClubPlayTest : public QObject {
    Q_OBJECT

private slots:
    void newGameSetsTheClockAndTheHandicap() {
        WindowPlayer player;
        player.press(PlayCommands::newGame);
        clickNamed(player, "Coach, Clock");
        named<QSpinBox>(player, "Minutes").setValue(5);
        named<QComboBox>(player, "Handicap").setCurrentIndex(2);
        clickNamed(player, "Start Game");
        QCOMPARE(player.page().card(Side::White).content().timeLeft, 5min);
        QCOMPARE(player.scene().board().count(Piece::Black), 4);
    }

    void eachGameKeepsItsOwnGameInProgress() {
        const QTemporaryDir folder;
        Launch launch = quickLaunch({.mode = PlayMode::TwoPeople});
        launch.dataPath = folder.path();
        const std::size_t tictactoe = allGames().size() - 1;
        {
            WindowPlayer player(launch);
            player.play("f5");
            switchGame(player, tictactoe);
            player.play("a1 a2 b1 b2");
            switchGame(player, 0);
            QCOMPARE(player.line(), "f5");
            player.play("d6");
            switchGame(player, tictactoe);
        }
        WindowPlayer player(launch);
        player.play("c1");
        switchGame(player, 0);
        QCOMPARE(player.line(), "f5 d6");
        switchGame(player, tictactoe);
        QCOMPARE(player.line(), "");
        player.waitUntilSaved();
        QCOMPARE(linesIn(LibraryFolder(folder.path())), QStringList({"f5 d6", "a1 a2 b1 b2 c1"}));
    }

    void onlyPlayAgainKeepsTheClockAndTheHandicap() {
        WindowPlayer player(quickLaunch({.handicap = 2, .minutes = 5}));
        player.press(PlayCommands::playAgain);
        QVERIFY(player.session().clock() && player.session().isHelped());
        player.game().startFrom(defaultGame().start()->board());
        QVERIFY(!player.session().clock());
        switchGame(player, 1);
        QCOMPARE(player.scene().board(), allGames()[1]->start()->board());
        QVERIFY(!player.session().clock());
    }

    void theFlagFallsAndUndoRaisesIt() {
        WindowPlayer player(quickLaunch({.minutes = 10}));
        player.game().apply(
            [](Session& session) { session.spend(*session.timeLeft(Side::Black) - 20ms); });
        QVERIFY(waitUntil([&] { return player.banner().startsWith("Biscuit wins on time"); }));
        QCOMPARE(player.game().record().info.result.sgf(), "W+T");
        player.press(ShellCommands::undo);
        QVERIFY(*player.page().card(Side::Black).content().timeLeft > 9min);
        QCOMPARE(player.mismatch(), "");
    }

    void theClockStandsWhilePausedAndWhileClosed() {
        const QTemporaryDir folder;
        Launch launch = quickLaunch({.mode = PlayMode::TwoPeople, .minutes = 10});
        launch.dataPath = folder.path();
        Duration now{};
        launch.now = [&now] { return now; };
        std::optional<Duration> left;
        {
            WindowPlayer player(launch);
            player.play("f5");
            now += 10ms;
            player.press(PlayCommands::pause);
            left = player.session().timeLeft(Side::White);
            QVERIFY(left < 10min && player.banner().startsWith("Paused"));
            now += 10ms;
            player.pressInBanner(PlayCommands::playOn);
            QCOMPARE(player.session().timeLeft(Side::White), left);
            now += 10ms;
            player.press(ShellCommands::quit);
            QVERIFY(player.session().timeLeft(Side::White) < left);
            left = player.session().timeLeft(Side::White);
        }
        WindowPlayer again(launch);
        QCOMPARE(again.session().timeLeft(Side::White), left);
        QVERIFY(!again.session().isClockRunning());
    }

    void aDialogStopsTheClock() {
        WindowPlayer player(quickLaunch({.minutes = 10}));
        QVERIFY(player.session().isClockRunning());
        player.press(ShellCommands::rules);
        QVERIFY(!player.session().isClockRunning());
    }

    void theComputerBudgetsAndIsNotChargedForWaiting() {
        // Left to itself it would think for a day, and then wait for another.
        Launch launch = endlessThinking({.minutes = 1});
        launch.pacing.move = 24h;
        Duration now{};
        launch.now = [&now] { return now; };
        WindowPlayer player(launch);
        player.play("f5");
        QVERIFY(player.waitForIdle());
        const auto left = player.session().timeLeft(Side::White);
        now += 10ms;
        player.press(PlayCommands::moveNow);
        QCOMPARE(player.session().node().moveNumber, 2);
        QCOMPARE(player.session().timeLeft(Side::White), left);
    }

    void resigningEndsTheGameEvenWhileTheComputerThinks() {
        WindowPlayer player(endlessThinking());
        player.play("f5");
        player.press(PlayCommands::resign);
        QCOMPARE(player.banner(), "Ember wins by resignation, after 1 move.");
        QVERIFY(player.waitForIdle());
        QVERIFY(QByteArray::fromStdString(writeSgf(player.game().record())).contains("RE[W+R]"));
        player.press(ShellCommands::undo);
        QCOMPARE(player.session().turn(), Turn::Computer);
    }

    void movesAfterAResignationDoNotChangeTheResult() {
        WindowPlayer player(quickLaunch({.mode = PlayMode::TwoPeople}));
        player.play("d3 c3");
        for (const Command command :
             {ShellCommands::undo, PlayCommands::resign, PlayCommands::lastMove}) {
            player.press(command);
        }
        player.play(QString(shortestGame).mid(6));
        QCOMPARE(player.game().record().info.result.sgf(), "B+R");
    }

    void aTurnedBoardTakesClicksAndArrowsAsTheyAreSeen() {
        WindowPlayer player(quickLaunch({.mode = PlayMode::TwoPeople}));
        const QPoint c4 = player.pointOf(moveOf("c4").square());
        player.press(PlayCommands::turnBoard);
        QTest::mouseClick(player.page().boardView().viewport(), Qt::LeftButton, {}, c4);
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Up, Qt::Key_Return}) {
            player.pressKey(key);
        }
        QCOMPARE(player.line(), "f5 f6");
    }

    void movesPassesAndTheEndSoundUnlessMuted() {
        Launch launch = quickLaunch({.mode = PlayMode::TwoPeople});
        launch.soundProgram = "/no/such/program";
        WindowPlayer player(launch);
        const QSignalSpy heard(&player.screen<PlayScreen>().speaker(), &Speaker::asked);
        player.play(QString(blackMustPass) + " pass");
        player.press(PlayCommands::resign);
        player.press(ShellCommands::undo);
        player.press(PlayCommands::sound);
        player.play("e3");
        QCOMPARE(
            heard.mid(7),
            (QList<QVariantList>{{QByteArray("move")}, {QByteArray("pass")}, {QByteArray("end")}}));
    }

    void theSoundsAreQuietAndDieAway() {
        for (const char* name : {"move", "pass", "end"}) {
            const auto samples = samplesOf(name);
            const int peak = std::ranges::max(samples);
            QVERIFY(peak > 1000 && peak < 8000 && std::abs(samples.back()) < 10);
        }
    }
};

FLIPSIDE_TEST(ClubPlayTest);

} // namespace flipside::test

#include "club_play_test.moc"
