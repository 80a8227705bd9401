#include "controller/desktop/editor/editor_screen.h"
#include "tests/support/registry.h"
#include "tests/support/window/window_player.h"
#include "view/common/painting_commands.h"
#include "view/editor/editor_commands.h"
#include "view/library/library_commands.h"
#include "view/play/play_commands.h"
#include "view/shell/shell_commands.h"

#include <QApplication>
#include <QRadioButton>

namespace flipside::test {

class EditorTest : public QObject {
    Q_OBJECT

private slots:
    void aDragAClearAndAShiftAreOneStepEach_data() { addRowPerGame(); }

    void aDragAClearAndAShiftAreOneStepEach() {
        QFETCH(const Game*, game);
        WindowPlayer player(quickLaunch({.game = game}));
        player.press(EditorCommands::editPosition);
        std::vector<Board> boards{shown(player)};
        drag(player, {0, 0}, {game->size() - 1, 0});
        QCOMPARE(shown(player).count(Piece::Black), boards[0].count(Piece::Black) + game->size());
        boards.push_back(shown(player));
        for (const Command command :
             {PaintingCommands::shiftUp, EditorCommands::rotate, PaintingCommands::shiftDown,
              PaintingCommands::mirror, PaintingCommands::shiftLeft, PaintingCommands::shiftRight,
              PaintingCommands::clearAll}) {
            player.press(command);
            if (shown(player) != boards.back()) {
                boards.push_back(shown(player));
            }
        }
        QVERIFY(boards.size() >= 8);
        QCOMPARE(shown(player).count(Piece::Empty), game->size() * game->size());
        for (auto board = boards.rbegin() + 1; board != boards.rend(); ++board) {
            player.press(ShellCommands::undo);
            QCOMPARE(shown(player), *board);
        }
        QVERIFY(!player.isEnabled(ShellCommands::undo));
        for (std::size_t index = 1; index < boards.size(); ++index) {
            player.press(ShellCommands::redo);
            QCOMPARE(shown(player), boards[index]);
        }
    }

    void theCountsFollowEveryStroke() {
        WindowPlayer player;
        player.press(EditorCommands::editPosition);
        drag(player, {0, 0}, {2, 0});
        QStringList counts;
        for (const QLabel* label : player.screen<EditorScreen>().page()->findChildren<QLabel*>()) {
            if (label->isVisible() && label->accessibleName().endsWith("on the board")) {
                counts << label->accessibleName().section(' ', 0, 0) + label->text();
            }
        }
        QCOMPARE(counts.join(' '), "Black:5 White:2 Empty:57");
    }

    void analyseLeadsStraightToScoresAndNobodyMoves() {
        WindowPlayer player(quickLaunch({.game = findGame("reversi4")}));
        // The second time, analysis is on already.
        for (const Square corner : {Square{0, 0}, Square{3, 3}}) {
            player.press(EditorCommands::editPosition);
            drag(player, corner, corner);
            const Board draft = shown(player);
            player.press(EditorCommands::analysePosition);
            QVERIFY(player.isOn<PlayScreen>());
            QVERIFY(waitUntil([&] { return !player.marks().scores.empty(); }));
            QCOMPARE(player.scene().board(), draft);
            QCOMPARE(player.session().seats(), Seats());
        }
        player.press(EditorCommands::editPosition);
        player.press(PaintingCommands::clearAll);
        QVERIFY(!player.isEnabled(EditorCommands::analysePosition));
    }

    void aTurnedBoardStaysTurnedAndShiftsAsItIsSeen() {
        WindowPlayer player;
        player.press(PlayCommands::turnBoard);
        player.press(EditorCommands::editPosition);
        QVERIFY(player.screen<EditorScreen>().page()->boardScene().isTurned());
        player.press(PaintingCommands::shiftLeft);
        QCOMPARE(shown(player), shifted(player.session().state().board(), 1, 0));
    }

    void aPastedPositionStaysInTheEditorAndAGameOpens() {
        for (const Game* game : allGames()) {
            WindowPlayer player(quickLaunch({.game = game}));
            player.press(EditorCommands::editPosition);
            player.press(PaintingCommands::clearAll);
            player.press(ShellCommands::copyPosition);
            const Board copied = shown(player);
            player.press(ShellCommands::undo);
            player.press(LibraryCommands::paste);
            QCOMPARE(shown(player), copied);
            QVERIFY(player.isEnabled(ShellCommands::backToGame));
            player.paste("reversi: f5d6");
            QVERIFY(!player.isEnabled(ShellCommands::backToGame) &&
                    player.line().startsWith("f5 d6"));
        }
    }

    void theKeyOfAHiddenMenuLeavesTheKeyboardWithTheBoard() {
        WindowPlayer player;
        player.press(EditorCommands::editPosition);
        const QWidget* board = QApplication::focusWidget();
        player.pressKey(Qt::Key_D, Qt::AltModifier);
        QCOMPARE(QApplication::focusWidget(), board);
    }

    void editsMoveThePiecesAsNamed() {
        const Board board = parseFlatBoard("XO- --- ---").value();
        QCOMPARE(flatString(shifted(board, -1, 0)), "O-X------");
        QCOMPARE(flatString(shifted(board, 0, -1)), "------XO-");
        QCOMPARE(flatString(mirrored(board)), "-OX------");
        QCOMPARE(flatString(rotated(board)), "--X--O---");
    }

    void theRightButtonOrASecondClickRubsOut() {
        WindowPlayer player;
        player.press(EditorCommands::editPosition);
        drag(player, {3, 3}, {4, 3}, Qt::RightButton);
        drag(player, {3, 4}, {3, 4});
        QCOMPARE(shown(player).count(Piece::Empty), 63);
    }

    void theSideToMoveAndTheTokenAreKept() {
        WindowPlayer player(quickLaunch({.game = findGame("ywf")}));
        player.press(EditorCommands::editPosition);
        for (auto* button : player.screen<EditorScreen>().page()->findChildren<QRadioButton*>()) {
            if (button->text() == "White") {
                button->click();
            }
        }
        player.press(PaintingCommands::shiftLeft);
        const Board edited = shown(player);
        QVERIFY(edited.sideToMove == Side::White && edited.token == Side::White);
        player.press(EditorCommands::playPosition);
        QVERIFY(player.isOn<PlayScreen>());
        QCOMPARE(player.scene().board(), edited);
        QCOMPARE(player.session().turn(), Turn::Person);
        QVERIFY(!player.isEnabled(ShellCommands::undo));
    }

    void aDraftSurvivesAVisitToTheGame() {
        WindowPlayer player(quickLaunch({.mode = PlayMode::TwoPeople}));
        player.press(EditorCommands::editPosition);
        drag(player, {0, 0}, {3, 0});
        const Board draft = shown(player);
        player.press(ShellCommands::backToGame);
        player.press(EditorCommands::editPosition);
        QCOMPARE(shown(player), draft);
        player.press(ShellCommands::backToGame);
        player.play("f5");
        player.press(EditorCommands::editPosition);
        QCOMPARE(shown(player), player.session().state().board());
        player.press(ShellCommands::undo);
        QCOMPARE(shown(player), draft);
    }

    void aDeadPositionCannotBePlayed() {
        WindowPlayer player;
        player.press(EditorCommands::editPosition);
        player.press(PaintingCommands::clearAll);
        QVERIFY(!player.isEnabled(EditorCommands::playPosition));
        QVERIFY(player.screen<EditorScreen>().banner().text().startsWith("Neither side can move"));
    }

    void theGameWaitsUntouchedBehindTheEditor() {
        WindowPlayer player(endlessThinking());
        player.play("f5");
        player.press(EditorCommands::editPosition);
        QVERIFY(player.waitForIdle());
        player.press(PaintingCommands::clearAll);
        player.press(ShellCommands::backToGame);
        QCOMPARE(player.line(), "f5");
        QVERIFY(player.game().isThinking());
        QCOMPARE(player.mismatch(), "");
    }

private:
    static Board shown(WindowPlayer& player) {
        return player.screen<EditorScreen>().page()->boardScene().board();
    }

    static void drag(WindowPlayer& player, Square from, Square to,
                     Qt::MouseButton button = Qt::LeftButton) {
        BoardView& view = player.screen<EditorScreen>().page()->boardView();
        QCoreApplication::processEvents();
        player.drag(*view.viewport(),
                    {view.mapFromScene(centreOf(from)), view.mapFromScene(centreOf(to))}, button);
    }
};

FLIPSIDE_TEST(EditorTest);

} // namespace flipside::test

#include "editor_test.moc"
