#include "model/records/sgf/sgf.h"
#include "tests/support/registry.h"
#include "tests/support/window/window_player.h"
#include "view/play/new_game_dialog.h"

#include <QInputDialog>

namespace flipside::test {

class StudyTest : public QObject {
    Q_OBJECT

private slots:
    void aHintMarksALegalMoveUntilTheBoardChanges_data() { addRowPerGame(); }

    void aHintMarksALegalMoveUntilTheBoardChanges() {
        QFETCH(const Game*, game);
        WindowPlayer player(quickLaunch({.game = game, .mode = PlayMode::TwoPeople}));
        player.press(Command::Hint);
        QVERIFY(waitUntil([&] { return marks(player).suggestion.has_value(); }));
        const Square square = *marks(player).suggestion;
        QVERIFY2(player.banner().startsWith("Hint: " + namesOf({square})),
                 qPrintable(player.banner()));
        const QImage painted = player.page().boardView().viewport()->grab().toImage();
        QCOMPARE(painted.pixelColor(player.pointOf(square)), QColor(0xffd54a));
        player.click(square);
        QCOMPARE(player.line(), namesOf({square}));
        QVERIFY(!marks(player).suggestion);
    }

    void aHintClearsTheMarkOfARefusedMove() {
        const auto hinted = [](bool isRefusedFirst) {
            WindowPlayer player(twoPeople());
            if (isRefusedFirst) {
                player.games().play(moveOf("a1"));
            }
            player.press(Command::Hint);
            const bool arrived = waitUntil([&] { return marks(player).suggestion.has_value(); });
            return arrived ? player.page().boardView().grab().toImage() : QImage();
        };
        const QImage plain = hinted(false);
        QVERIFY(!plain.isNull());
        QCOMPARE(hinted(true), plain);
    }

    void theMovesStayInSightUnderBothPanelsInASmallWindow() {
        WindowPlayer player(twoPeople());
        player.window().resize(800, 560);
        player.play(shortestGame);
        player.review();
        player.press(Command::Analysis);
        QCoreApplication::processEvents();
        const MoveList& list = player.page().moveList();
        QVERIFY(list.viewport()->height() >= 2 * list.rowHeight(0));
        QVERIFY(!player.page()
                     .card(Side::Black)
                     .geometry()
                     .intersects(player.page().card(Side::White).geometry()));
        player.window().resize(480, 460);
        QTRY_COMPARE(player.page().card(Side::Black).x(), player.page().card(Side::White).x());
    }

    void aHintNeverArrivesAfterUndo() {
        WindowPlayer player(twoPeople());
        player.play("f5");
        player.press(Command::Hint);
        player.press(Command::Undo);
        QVERIFY(player.waitForIdle());
        QVERIFY(!marks(player).suggestion && !player.banner().contains("Hint"));
    }

    void analysisDeepensFollowsTheBoardAndPreviewsItsLine() {
        WindowPlayer player(twoPeople());
        player.press(Command::Analysis);
        player.play("f5 d6");
        QVERIFY(waitUntil(
            [&] { return !marks(player).scores.empty() && marks(player).scores[0].depth >= 6; }));
        QCOMPARE(marks(player).scores.size(), 5);
        QCOMPARE(player.mismatch(), "");
        auto* panel = player.page().findChild<AnalysisPanel*>();
        QVERIFY(panel->remark().contains("at depth"));
        QTest::mouseMove(player.window().windowHandle(),
                         panel->mapTo(&player.window(), panel->placeOf(1).center()));
        QCOMPARE(player.scene().study().previewedLine().size(), 2);
        player.point(moveOf("c5").square());
        QVERIFY(waitUntil(
            [&] { return namesOf(player.scene().study().previewedLine()).startsWith("c5 "); }));
        player.press(Command::Analysis);
        QVERIFY(player.waitForIdle());
        QVERIFY(marks(player).scores.empty() && panel->isHidden());
    }

    void analysisStandsBackWhileTheOpponentThinks() {
        WindowPlayer player(endlessThinking());
        player.press(Command::Analysis);
        player.play("f5");
        QVERIFY(waitUntil([&] {
            return marks(player).scores.size() == 3 && player.controller().study().isIdle();
        }));
        QVERIFY(marks(player).scores.front().depth < 16);
        QCOMPARE(player.session().turn(), Turn::Computer);
    }

    void twoClicksLeadFromALossToItsWorstMove() {
        WindowPlayer player(
            quickLaunch({.game = findGame("tictactoe"), .opponent = PlayerSpec::level(10)}));
        QVERIFY(player.playToEnd());
        QCOMPARE(player.page().banner().tone(), Banner::Tone::Loss);
        player.pressInBanner(Command::Review);
        QVERIFY(waitUntil([&] { return player.banner().startsWith("You made 1 mistake."); }));
        QVERIFY2(player.banner().contains(": X played"), qPrintable(player.banner()));
        const std::string saved = writeSgf(player.games().record());
        player.pressInBanner(Command::RetryMistakes);

        RetryController& scene = player.controller().retrying();
        const auto says = [&](const char* words) {
            return waitUntil([&] { return scene.banner().text().contains(words); });
        };
        const auto click = [&](Move move) {
            BoardView& view = scene.page()->boardView();
            QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                              view.mapFromScene(centreOf(move.square())));
        };
        const StudyLayer::Marks& shown = scene.page()->boardScene().study().marks();
        QVERIFY(says("Mistake 1 of 1. You played") && shown == StudyLayer::Marks{});
        QVERIFY(player.isEnabled(Command::SkipMistake) && !player.isEnabled(Command::NextMistake));
        click(scene.retry().mistake().move);
        QVERIFY(says("O answers") && !shown.line.empty());
        player.press(Command::TryAgain);
        click(scene.retry().mistake().annotation.appraisal->best().move());
        QVERIFY(says("Solved 1 of 1"));
        player.press(Command::NextMistake);
        QVERIFY(says("That was the last one"));
        for (const Side side : bothSides) {
            QVERIFY(!scene.page()->card(side).content().isActive);
        }

        player.press(Command::BackToGame);
        player.press(Command::RetryMistakes);
        player.press(Command::ShowAnswer);
        QVERIFY(says("The answer") && shown.suggestion);
        player.press(Command::BackToGame);
        QCOMPARE(writeSgf(player.games().record()), saved);
    }

    void aReviewExplainsMovesAndIsKeptWithTheGame() {
        const QTemporaryDir folder;
        Launch launch = twoPeople();
        launch.dataPath = folder.path();
        {
            WindowPlayer player(launch);
            player.play(shortestGame);
            player.review();
            LeadGraph& graph = player.page().findChild<ReviewPanel*>()->graph();
            const Review review(defaultGame(), player.session().tree(), 9);
            QTest::mouseClick(&graph, Qt::LeftButton, {},
                              graph.pointOf(review.entries()[7]).toPoint());
            QCOMPARE(player.session().cursor(), 8);
            QVERIFY2(player.banner().contains(QRegularExpression("^8. e3 is a blunder.*Better: ")),
                     qPrintable(player.banner()));
            QCOMPARE(marks(player).verdict, Verdict::Blunder);
        }
        WindowPlayer player(launch);
        const MoveListModel& list = player.page().moveList().moves();
        QCOMPARE(list.entryAt(list.indexOf(8))->verdict, Verdict::Blunder);
        QVERIFY(list.indexOf(8).data(Qt::ToolTipRole).toString().contains("Better"));
    }

    void undoCancelsAReviewButLookingDoesNot() {
        WindowPlayer player(twoPeople());
        player.play("f5 d6 c3");
        player.press(Command::Review);
        player.press(Command::PreviousMove);
        QVERIFY(player.controller().study().review().isWorking());
        player.press(Command::Undo);
        QVERIFY(player.waitForIdle());
        QCOMPARE(reviewTasks(player.session().tree(), 3).size(), 3);
    }

    void aReviewFollowsThePlayerToAnotherLineAndGivesWayToTheExplorer() {
        WindowPlayer player;
        player.paste("(;GM[2];B[fe](;W[df])(;W[ff];B[ef]))");
        player.press(Command::Review);
        player.clickInMoveList(3);
        QVERIFY(waitUntil([&] { return !player.controller().study().review().isWorking(); }));
        QVERIFY(reviewTasks(player.session().tree(), 4).empty());
        player.paste("f5 d6");
        player.press(Command::Review);
        player.press(Command::Explorer);
        QVERIFY(!player.banner().contains("Reviewing"));
    }

    void variationsArePromotedDeletedAndRestored() {
        WindowPlayer player;
        player.paste("f5 d6 c3");
        player.clickInMoveList(1);
        player.play("f6 e6");
        const auto mainLine = [&] { return namesOf(player.games().record().mainLine()); };
        QCOMPARE(mainLine(), "f5 d6 c3");
        player.press(Command::PromoteLine);
        QCOMPARE(mainLine(), "f5 f6 e6");
        QVERIFY(!player.isEnabled(Command::PromoteLine));

        player.press(Command::PreviousMove);
        const std::string whole = writeSgf(player.games().record());
        player.pressKey(Qt::Key_Delete);
        QCOMPARE(player.games().record().size(), 4);
        player.pressInBanner(Command::RestoreLine);
        QCOMPARE(writeSgf(player.games().record()), whole);
        QCOMPARE(player.line(), "f5 f6");

        player.press(Command::DeleteLine);
        player.press(Command::Undo);
        QCOMPARE(writeSgf(player.games().record()), whole);

        player.press(Command::DeleteLine);
        player.play("f6");
        QVERIFY(!player.isEnabled(Command::RestoreLine));
    }

    void aCommentIsKeptAsText() {
        WindowPlayer player(twoPeople());
        player.play("f5");
        player.press(Command::EditComment);
        auto* dialog = player.window().findChild<QInputDialog*>();
        dialog->setTextValue("<b>a]\nb</b>");
        dialog->accept();
        QCOMPARE(player.page().findChild<QPlainTextEdit*>()->toPlainText(), "<b>a]\nb</b>");
        QCOMPARE(player.games().record().notes.at(1).comment, "<b>a]\nb</b>");
    }

    void theOpeningIsNamedOnlyOnRequest() {
        WindowPlayer player(twoPeople());
        player.play("f5 d6 c3 d3 c4");
        QCOMPARE(player.page().opening(), "");
        player.press(Command::ShowOpening);
        QCOMPARE(player.page().opening(), "Opening: Tiger");
        player.press(Command::Undo);
        QCOMPARE(player.page().opening(), "Opening: Perpendicular");
    }

    void newGameDealsAnOpening() {
        WindowPlayer player;
        player.press(Command::NewGame);
        auto* dialog = player.window().findChild<NewGameDialog*>();
        dialog->findChild<QCheckBox*>()->click();
        dialog->accept();
        QCOMPARE(player.session().node().moveNumber, 8);
        QVERIFY(!player.isEnabled(Command::Undo) && !player.isEnabled(Command::Review));
        QCOMPARE(player.session().turn(), Turn::Person);
    }

    void theExplorerPlaysMovesAndLeadsToTheirGames() {
        WindowPlayer player(twoPeople());
        player.press(Command::Explorer);
        player.paste("f5 d6 c3\nf5 f6 e6\nc4 e3 f4 c5");
        auto* panel = player.page().findChild<ExplorerPanel*>();
        const auto click = [&](std::size_t rows, int column) {
            QVERIFY(waitUntil([&] { return panel->continuations().size() == rows; }));
            QTableWidget& table = panel->table();
            QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                              table.visualItemRect(table.item(0, column)).center());
        };
        click(1, ExplorerPanel::Moves);
        QCOMPARE(player.line(), "d3");
        click(2, ExplorerPanel::Games);
        auto* list = player.window().findChild<GameListDialog*>();
        QCOMPARE(list->games().rowCount(), 2);
        QCOMPARE(list->games().gameAt(1).number, 3);
        QTest::keyClick(list, Qt::Key_Return);
        QCOMPARE(player.line(), "f5");
        player.paste(blackMustPass);
        QCOMPARE(panel->findChildren<QLabel*>().last()->text(), "Black: pass");
    }

private:
    static Launch twoPeople() { return quickLaunch({.mode = PlayMode::TwoPeople}); }
    static const StudyLayer::Marks& marks(WindowPlayer& player) {
        return player.scene().study().marks();
    }
};

FLIPSIDE_TEST(StudyTest);

} // namespace flipside::test

#include "study_test.moc"
