#include "tests/support/registry.h"
#include "tests/support/window/window_player.h"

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
        player.press(Command::EditPosition);
        std::vector<Board> boards{shown(player)};
        drag(player, {0, 0}, {game->size() - 1, 0});
        QCOMPARE(shown(player).count(Piece::Black), boards[0].count(Piece::Black) + game->size());
        boards.push_back(shown(player));
        for (const Command command :
             {Command::ShiftUp, Command::Rotate, Command::ShiftDown, Command::Mirror,
              Command::ShiftLeft, Command::ShiftRight, Command::ClearAll}) {
            player.press(command);
            if (shown(player) != boards.back()) {
                boards.push_back(shown(player));
            }
        }
        QVERIFY(boards.size() >= 8);
        QCOMPARE(shown(player).count(Piece::Empty), game->size() * game->size());
        for (auto board = boards.rbegin() + 1; board != boards.rend(); ++board) {
            player.press(Command::Undo);
            QCOMPARE(shown(player), *board);
        }
        QVERIFY(!player.isEnabled(Command::Undo));
        for (std::size_t index = 1; index < boards.size(); ++index) {
            player.press(Command::Redo);
            QCOMPARE(shown(player), boards[index]);
        }
    }

    void aTurnedBoardStaysTurnedAndShiftsAsItIsSeen() {
        WindowPlayer player;
        player.press(Command::TurnBoard);
        player.press(Command::EditPosition);
        QVERIFY(player.controller().editor().page()->boardScene().isTurned());
        player.press(Command::ShiftLeft);
        QCOMPARE(shown(player), shifted(player.session().state().board(), 1, 0));
    }

    void aPastedPositionStaysInTheEditorAndAGameOpens() {
        for (const Game* game : allGames()) {
            WindowPlayer player(quickLaunch({.game = game}));
            player.press(Command::EditPosition);
            player.press(Command::ClearAll);
            player.press(Command::CopyPosition);
            const Board copied = shown(player);
            player.press(Command::Undo);
            player.press(Command::Paste);
            QCOMPARE(shown(player), copied);
            QVERIFY(player.isEnabled(Command::BackToGame));
            player.paste("reversi: f5d6");
            QVERIFY(!player.isEnabled(Command::BackToGame) && player.line().startsWith("f5 d6"));
        }
    }

    void theKeyOfAHiddenMenuLeavesTheKeyboardWithTheBoard() {
        WindowPlayer player;
        player.press(Command::EditPosition);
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
        player.press(Command::EditPosition);
        drag(player, {3, 3}, {4, 3}, Qt::RightButton);
        drag(player, {3, 4}, {3, 4});
        QCOMPARE(shown(player).count(Piece::Empty), 63);
    }

    void theSideToMoveAndTheTokenAreKept() {
        WindowPlayer player(quickLaunch({.game = findGame("ywf")}));
        player.press(Command::EditPosition);
        for (auto* button : player.controller().editor().page()->findChildren<QRadioButton*>()) {
            if (button->text() == "Good") {
                button->click();
            }
        }
        player.press(Command::ShiftLeft);
        const Board edited = shown(player);
        QVERIFY(edited.sideToMove == Side::White && edited.token == Side::White);
        player.press(Command::PlayPosition);
        QCOMPARE(&player.controller().scene(), &player.games());
        QCOMPARE(player.scene().board(), edited);
        QCOMPARE(player.session().turn(), Turn::Person);
        QVERIFY(!player.isEnabled(Command::Undo));
    }

    void aDraftSurvivesAVisitToTheGame() {
        WindowPlayer player(quickLaunch({.mode = PlayMode::TwoPeople}));
        player.press(Command::EditPosition);
        drag(player, {0, 0}, {3, 0});
        const Board draft = shown(player);
        player.press(Command::BackToGame);
        player.press(Command::EditPosition);
        QCOMPARE(shown(player), draft);
        player.press(Command::BackToGame);
        player.play("f5");
        player.press(Command::EditPosition);
        QCOMPARE(shown(player), player.session().state().board());
        player.press(Command::Undo);
        QCOMPARE(shown(player), draft);
    }

    void aDeadPositionCannotBePlayed() {
        WindowPlayer player;
        player.press(Command::EditPosition);
        player.press(Command::ClearAll);
        QVERIFY(!player.isEnabled(Command::PlayPosition));
        QVERIFY(player.controller().editor().banner().text().startsWith("Neither side can move"));
    }

    void theGameWaitsUntouchedBehindTheEditor() {
        WindowPlayer player(endlessThinking());
        player.play("f5");
        player.press(Command::EditPosition);
        QVERIFY(player.waitForIdle());
        player.press(Command::ClearAll);
        player.press(Command::BackToGame);
        QCOMPARE(player.line(), "f5");
        QVERIFY(!player.games().turns().isIdle());
        QCOMPARE(player.mismatch(), "");
    }

private:
    static Board shown(WindowPlayer& player) {
        return player.controller().editor().page()->boardScene().board();
    }

    static void drag(WindowPlayer& player, Square from, Square to,
                     Qt::MouseButton button = Qt::LeftButton) {
        BoardView& view = player.controller().editor().page()->boardView();
        QCoreApplication::processEvents();
        player.drag(*view.viewport(),
                    {view.mapFromScene(centreOf(from)), view.mapFromScene(centreOf(to))}, button);
    }
};

FLIPSIDE_TEST(EditorTest);

} // namespace flipside::test

#include "editor_test.moc"
