#include "tests/support/registry.h"
#include "tests/support/window/window_player.h"
#include "view/play/play_commands.h"
#include "view/shell/shell_commands.h"

#include <QThread>

namespace flipside::test {

class UndoTest : public QObject {
    Q_OBJECT

private slots:
    void undoCancelsTheSearchAndRedoRestartsIt() {
        WindowPlayer player(endlessThinking());
        player.play("f5");
        player.press(ShellCommands::undo);
        QVERIFY(player.waitForIdle());
        QCOMPARE(player.session().tree().size(), 2);
        QCOMPARE(player.line(), "");
        player.press(ShellCommands::redo);
        QVERIFY(player.game().isThinking());
        QCOMPARE(player.mismatch(), "");
    }

    void aLateResultIsNeverPlayed() {
        WindowPlayer player;
        player.play("f5");
        // The reply is found and posted, but the event loop has not yet seen it.
        while (player.game().isThinking()) {
            QThread::yieldCurrentThread();
        }
        player.window().commands()[ShellCommands::undo]->trigger();
        QVERIFY(player.waitForIdle());
        QCOMPARE(player.session().tree().size(), 2);
        QCOMPARE(player.line(), "");
    }

    void aMoveHeldBackForPacingIsDroppedToo() {
        Launch launch = quickLaunch();
        launch.pacing.move = std::chrono::hours(1);
        WindowPlayer player(launch);
        player.play("f5");
        QVERIFY(player.waitForIdle());
        player.press(ShellCommands::undo);
        player.chooseOpponent(PlayerSpec::level(10));
        player.play("d3");
        player.press(PlayCommands::moveNow);
        QVERIFY(player.waitForTurn());
        QVERIFY(stateAfter(defaultGame(), "d3")->isLegal(player.session().node().move));
    }

    void redoReplaysTheReplyWithoutThinking() {
        WindowPlayer player(endlessThinking());
        player.play("f5");
        player.press(PlayCommands::moveNow);
        QVERIFY(player.waitForTurn() && player.waitForIdle());
        const QString line = player.line();
        player.press(ShellCommands::undo);
        player.press(ShellCommands::redo);
        QCOMPARE(player.line(), line);
        QVERIFY(!player.game().isThinking());
    }

    void undoWorksInMidAnimation() {
        WindowPlayer player(quickLaunch({.mode = PlayMode::TwoPeople}));
        player.play("f5");
        QVERIFY(player.scene().isAnimating());
        player.press(ShellCommands::undo);
        QTRY_VERIFY(!player.scene().isAnimating());
        QCOMPARE(player.scene().board(), defaultGame().start()->board());
        QCOMPARE(player.mismatch(), "");
    }

    void theOldLineStaysInTheMoveList() {
        WindowPlayer player(quickLaunch({.mode = PlayMode::TwoPeople}));
        player.play("f5 d6 c3");
        player.press(ShellCommands::undo);
        const NodeId old = player.session().cursor();
        player.press(ShellCommands::undo);
        player.play("f6");
        QVERIFY(!player.isEnabled(ShellCommands::redo));
        player.clickInMoveList(old);
        player.press(ShellCommands::redo);
        QCOMPARE(player.line(), "f5 d6 c3");
    }

    void aClickBesideTheMovesLeavesTheCurrentOneMarked() {
        WindowPlayer player(quickLaunch({.game = findGame("ywf"), .mode = PlayMode::TwoPeople}));
        player.play("d4");
        MoveList& list = player.page().moveList();
        for (const QPoint& blank : {QPoint(20, list.viewport()->height() - 5),
                                    QPoint(list.viewport()->width() - 20, 8)}) {
            player.drag(*list.viewport(), {blank});
            QCOMPARE(list.selectionModel()->selectedIndexes(),
                     QModelIndexList{list.moves().indexOf(1)});
        }
        QVERIFY(list.moves().indexOf(1).data().toString().endsWith("d4 Change"));
    }

    void aMoveThatTheArrowsPassIsNotLeftMarked() {
        WindowPlayer player(quickLaunch({.mode = PlayMode::TwoPeople}));
        for (const char* move : {"f5", "d6", "c3"}) {
            player.play(move);
        }
        MoveList& list = player.page().moveList();
        list.setFocus();
        QVERIFY(waitUntil([&] { return list.hasFocus(); }));
        QTest::keyClick(&list, Qt::Key_Up);
        QCOMPARE(list.currentIndex(), list.moves().indexOf(1));
        QTest::keyClick(&list, Qt::Key_Tab);
        QCOMPARE(list.currentIndex(), list.moves().indexOf(player.session().cursor()));

        // The start has no row that could take the mark back.
        player.press(PlayCommands::firstMove);
        list.setFocus();
        QTest::keyClick(&list, Qt::Key_Up);
        QVERIFY(list.selectionModel()->hasSelection());
        QTest::keyClick(&list, Qt::Key_Tab);
        QVERIFY(!list.selectionModel()->hasSelection());
    }

    void browsingNeverSetsTheComputerOff() {
        WindowPlayer player;
        player.play("f5");
        QVERIFY(player.waitForTurn());
        player.clickInMoveList(1);
        QVERIFY(player.waitForIdle());
        QCOMPARE(player.line(), "f5");
        player.pressInBanner(PlayCommands::playOn);
        QVERIFY(player.waitForTurn());
        QCOMPARE(player.session().node().moveNumber, 2);
    }

    void keysStepThroughTheGame() {
        WindowPlayer player(quickLaunch({.mode = PlayMode::TwoPeople}));
        player.play("f5 d6 c3");
        const QList<std::pair<Qt::Key, QString>> steps{{Qt::Key_PageUp, "f5 d6"},
                                                       {Qt::Key_Home, ""},
                                                       {Qt::Key_PageDown, "f5"},
                                                       {Qt::Key_End, "f5 d6 c3"}};
        for (const auto& [key, line] : steps) {
            player.pressKey(key);
            QCOMPARE(player.line(), line);
        }
    }
};

FLIPSIDE_TEST(UndoTest);

} // namespace flipside::test

#include "undo_test.moc"
