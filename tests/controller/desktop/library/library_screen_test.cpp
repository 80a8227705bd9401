#include "controller/core/library/open_library.h"
#include "controller/core/storage/work_store.h"
#include "controller/desktop/library/library_screen.h"
#include "tests/support/disk.h"
#include "tests/support/library.h"
#include "tests/support/registry.h"
#include "tests/support/window/window_player.h"
#include "view/library/details_dialog.h"
#include "view/library/faults_dialog.h"
#include "view/library/library_commands.h"
#include "view/play/play_commands.h"
#include "view/shell/shell_commands.h"
#include "view/study/explorer_panel.h"
#include "view/study/study_commands.h"

#include <QHeaderView>
#include <QInputDialog>

namespace flipside::test {

class LibraryScreenTest : public QObject {
    Q_OBJECT

    using Column = GameListModel::Column;
    using C = LibraryCommands;

private slots:
    void init() {
        folder_.emplace();
        launch();
    }

    void cleanup() { player_.reset(); }

    void aFileOfManyGamesBecomesACollectionThatLasts() {
        openClub();
        QCOMPARE(player_->line(), "");
        QCOMPARE(column(Column::Black), "Zoé Adam Mia");
        QCOMPARE(says(), "Added 3 games.");
        QCOMPARE(screen().banner().tone(), Banner::Tone::Praise);
        openClub();
        QCOMPARE(says(), "No game was added. 3 were there already.");
        launch();
        player_->press(C::library);
        QCOMPARE(column(Column::Black), "Zoé Adam Mia");
        QCOMPARE(collectionsIn(library()), "My Games 0, club 3");
    }

    void anOlderOverviewDoesNotUndoTheChoiceOfANewCollection() {
        Shell& shell = player_->controller().shell();
        shell.library.refresh();
        shell.store.afterSaving(this, [&] { shell.library.setFilter({.collection = 7}); });
        QVERIFY(player_->waitUntilLoaded());
        QCOMPARE(shell.library.filter().collection, 7);
    }

    void aNewEditEndsRedoAtOnce() {
        OpenLibrary& open = player_->controller().shell().library;
        const auto edit = [&] { open.edit("Named.", library_edits::setOwnNames({"Mia"})); };
        openClub();
        edit();
        QVERIFY(player_->waitUntilLoaded());
        player_->press(ShellCommands::undo);
        QVERIFY(player_->waitUntilLoaded() && player_->isEnabled(ShellCommands::redo));
        edit();
        QVERIFY(!player_->isEnabled(ShellCommands::redo) && player_->waitUntilLoaded());
        player_->press(ShellCommands::undo);
        edit();
        QVERIFY(player_->waitUntilLoaded() && !player_->isEnabled(ShellCommands::redo));
    }

    void faultyGamesAreListedAndOfferTheirLegalPart() {
        putFile(folder_->filePath("in/a.txt"), "f5d6c3\nf5d6d6\n");
        putFile(folder_->filePath("in/b/c.sgf"), "(;GM[TicTacToe];B[bb])");
        putFile(folder_->filePath("in/notes.txt"), "nothing here");
        player_->open(folder_->filePath("in"));
        QCOMPARE(says(), "Added 2 games. 2 could not be read.");
        player_->press(C::showFaults);
        auto* faults = player_->window().findChild<FaultsDialog*>();
        QVERIFY(faults->findChild<QListWidget*>()->item(0)->text().startsWith("a.txt, game 2"));
        QVERIFY(
            faults->findChild<QListWidget*>()->item(1)->text().startsWith("notes.txt: no game"));
        QTest::keyClick(faults, Qt::Key_Return);
        QCOMPARE(player_->line(), "f5 d6");
    }

    void anImportCanBeCancelled() {
        constexpr int games = 100'000;
        player_->controller().opener().openPaths(
            {putFile(folder_->filePath("many.pgn"), manyGames(games))});
        QVERIFY(waitUntil([&] {
            return player_->isOn<LibraryScreen>() && screen().games().games().rowCount() > 0;
        }));
        page().transferStrip().button(0).click();
        QVERIFY(player_->waitUntilLoaded());
        QVERIFY2(says().startsWith("Stopped early."), qPrintable(says()));
        QVERIFY(screen().games().games().rowCount() < games && page().transferStrip().isHidden());
    }

    void theKeyboardSearchesSortsOpensAndStepsOn() {
        openClub();
        QTest::keyClick(&table(), Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(column(Column::Black), "Adam Mia Zoé");
        QTest::keyClick(&table(), Qt::Key_B);
        QTest::keyClicks(player_->window().focusWidget(), "ea");
        QTest::keyClick(player_->window().focusWidget(), Qt::Key_Down);
        QCOMPARE(column(Column::Black), "Mia Zoé");
        QCOMPARE(says(), "2 games match, of 3.");
        QTest::keyClick(player_->window().focusWidget(), Qt::Key_Return);
        QVERIFY(player_->waitUntilLoaded());
        QCOMPARE(player_->line(), "c4 c3 d3");
        QVERIFY(!player_->isEnabled(C::previousGame));
        player_->press(C::nextGame);
        QVERIFY(player_->waitUntilLoaded());
        QCOMPARE(player_->line(), "f5 d6");
        QCOMPARE(player_->window().windowTitle(), "Reversi, 2 of 2");
        player_->press(C::library);
        QVERIFY(player_->waitUntilLoaded());
        QCOMPARE(table().currentIndex().row(), 1);
        QCOMPARE(collectionsIn(library()), "My Games 0, club 3");
    }

    void theViewMenuSortsAndTicksItsChoice() {
        openClub();
        player_->press(C::sortBy<Column::Black>);
        QCOMPARE(column(Column::Black), "Adam Mia Zoé");
        player_->press(C::reverseOrder);
        QCOMPARE(column(Column::Black), "Zoé Mia Adam");
        QVERIFY(player_->window().commands()[C::sortBy<Column::Black>]->isChecked());
    }

    void commandsFollowTheTabBeforeTheLibraryIsRead() {
        player_->press(C::library);
        QVERIFY(!player_->controller().shell().library.isRead());
        QVERIFY(player_->isEnabled(C::reverseOrder));
        screen().page()->showTab(1);
        QVERIFY(!player_->isEnabled(C::reverseOrder));
    }

    void aPlayerWithoutANameIsJustYou() {
        player_->paste("(;GM[2]PB[Player]PW[Zoé];B[fe])(;GM[2]PB[Eve]PW[Zoé];B[fe])");
        player_->press(C::ownNames);
        answer("Player\nEve");
        QCOMPARE(player_->listed(Column::Black), (QStringList{"You", "Eve"}));
        QCOMPARE(player_->listed(Column::Black, GameListModel::detailRole),
                 (QStringList{"", "You"}));
    }

    void resultsAreInPlainWordsAndKnowWhoIAm() {
        QByteArray games;
        for (const QByteArray result : {"B+12", "W+R", "B+Time", "0", "?!"}) {
            games += "(;GM[2]PB[Zoé]DT[" + result + "]RE[" + result + "];B[fe])";
        }
        player_->paste(games);
        QCOMPARE(player_->listed(Column::Result),
                 (QStringList{"Black won", "White won by resignation", "Black won on time", "Draw",
                              "Unfinished"}));
        player_->press(C::ownNames);
        answer("zoe");
        QCOMPARE(player_->listed(Column::Result).mid(0, 2),
                 (QStringList{"You won", "You lost by resignation"}));
    }

    void myGamesShowsTheNewestFirst() {
        player_->play("f5");
        player_->press(PlayCommands::playAgain);
        player_->waitUntilSaved();
        player_->play(shortestGame);
        player_->press(C::myGames);
        QCOMPARE(column(Column::Result), "Black won Unfinished");
    }

    void aSelectionIsMovedOrDeletedWithUndo() {
        openClub();
        table().selectRow(1);
        player_->press(C::deleteGames);
        QCOMPARE(column(Column::Black), "Zoé Mia");
        QCOMPARE(table().currentIndex().row(), 1);
        player_->press(C::selectAll);
        player_->press(C::moveGames);
        answer("<b>Best</b>");
        QCOMPARE(says(), "Moved 2 games to <b>Best</b>.");
        QCOMPARE(collectionsIn(library()), "My Games 0, <b>Best</b> 2, club 0");
        for (const char* left : {"Zoé Mia", "Zoé Adam Mia"}) {
            player_->press(ShellCommands::undo);
            QCOMPARE(column(Column::Black), left);
        }
        player_->press(C::deleteCollection);
        QCOMPARE(column(Column::Black), "");
        player_->press(ShellCommands::undo);
        QVERIFY(player_->waitUntilLoaded());
        QVERIFY(collectionsIn(library()).endsWith("club 3"));
    }

    void aDeletedGameStaysDeletedThoughItIsOnTheBoard() {
        player_->play(shortestGame);
        player_->press(C::myGames);
        QVERIFY(player_->waitUntilLoaded());
        player_->press(C::deleteGames);
        QVERIFY(player_->waitUntilLoaded());
        launch();
        player_->press(PlayCommands::playAgain);
        player_->waitUntilSaved();
        QCOMPARE(linesIn(library()), QStringList());
    }

    void namesThatIGiveMyOwnGameStay() {
        player_->play(shortestGame);
        player_->press(C::myGames);
        QVERIFY(player_->waitUntilLoaded());
        player_->press(C::editDetails);
        QVERIFY(player_->waitUntilLoaded());
        auto* dialog = player_->window().findChild<DetailsDialog*>();
        dialog->findChildren<QLineEdit*>().front()->setText("Eve");
        dialog->findChildren<QLineEdit*>().back()->setText("to study");
        dialog->accept();
        QVERIFY(player_->waitUntilLoaded());
        player_->openRow(0);
        player_->review();
        player_->press(C::library);
        QCOMPARE(column(Column::Black), "Eve");
        QVERIFY(column(Column::Accuracy).contains('%'));
        QCOMPARE(linesIn(library(), {.words = "study"}).size(), 1);
    }

    void aBulkReviewFillsInAccuracyAndGoesOnAfterARestart() {
        openClub();
        player_->press(C::selectAll);
        player_->press(C::reviewGames);
        QVERIFY(waitUntil([&] { return openLibrary().bulkReview().isWanted(); }));
        launch();
        QVERIFY(waitUntil([&] { return !openLibrary().bulkReview().isWanted(); }));
        player_->press(C::library);
        QCOMPARE(column(Column::Accuracy).count('%'), 6);
        QVERIFY(page().reviewStrip().isHidden());
    }

    void aSelectionIsExported() {
        openClub();
        table().selectRow(2);
        player_->press(C::exportGames);
        player_->answerFileDialog(folder_->filePath("out.txt"));
        QVERIFY(player_->waitUntilLoaded());
        QCOMPARE(contentOf(folder_->filePath("out.txt")).trimmed(), "c4c3d3");
    }

    void theExplorerFollowsTheCollectionAndTheFilter() {
        openClub();
        QTest::keyClicks(&page().filterBar().player(), "adam");
        QVERIFY(player_->waitUntilLoaded());
        player_->press(ShellCommands::backToGame);
        player_->play("f5");
        player_->press(StudyCommands::explorer);
        QVERIFY(player_->waitForIdle());
        const auto& found = player_->page().findChild<ExplorerPanel*>()->continuations();
        QCOMPARE(found.size(), 1);
        QCOMPARE(namesOf(found[0].moves), "f4");
        emit player_->page().findChild<ExplorerPanel*>()->scopeChosen();
        QVERIFY(player_->waitUntilLoaded());
        QCOMPARE(page().filterBar().player().text(), "adam");
    }

    void theExplorerNamesTheSearchAndCanDropIt() {
        openClub();
        QTest::keyClicks(&page().filterBar().words(), "open");
        QVERIFY(player_->waitUntilLoaded());
        player_->press(ShellCommands::backToGame);
        player_->press(StudyCommands::explorer);
        QVERIFY(player_->waitForIdle());
        auto& panel = *player_->page().findChild<ExplorerPanel*>();
        QCOMPARE(std::ranges::count(panel.findChildren<QLabel*>(), "club · “open”", &QLabel::text),
                 1);
        QCOMPARE(panel.continuations().at(0).games, 1);
        const auto buttons = panel.findChildren<QToolButton*>();
        QToolButton* showAll = *std::ranges::find(buttons, "Show All", &QToolButton::text);
        showAll->click();
        QVERIFY(player_->waitForIdle() && showAll->isHidden());
        QCOMPARE(panel.continuations().at(0).games, 3);
    }

    void aPositionFilterSaysWhenItIsNotWhatTheBoardShows() {
        openClub();
        const Board turned = stateAfter(defaultGame(), "d3")->board();
        player_->controller().shell().library.setFilter(
            {.collection = 2, .position = {{&defaultGame(), turned}}});
        QVERIFY(player_->waitUntilLoaded());
        QVERIFY(page().filterBar().findChild<QCheckBox*>()->text().endsWith("chose earlier"));
        player_->openRow(0);
        QVERIFY2(player_->banner().contains("turned or mirrored"), qPrintable(player_->banner()));
    }

    void damageIsToldAndTheBackupRestored() {
        openClub();
        player_.reset();
        putFile(library().libraryPath(), QByteArray(9000, 'x'));
        launch();
        player_->press(C::library);
        QVERIFY(player_->waitUntilLoaded());
        QVERIFY2(says().contains("was damaged") && says().contains("There is a backup"),
                 qPrintable(says()));
        player_->press(C::restoreBackup);
        QVERIFY(player_->waitUntilLoaded());
        QCOMPARE(says(), "Restored 3 games.");
        QCOMPARE(collectionsIn(library()), "My Games 0, club 3");
    }

    void aNarrowListKeepsTheNamesAndTheResultInSight() {
        openClub();
        player_->window().resize(700, 500);
        QTRY_VERIFY(table().isColumnHidden(Column::Event));
        QVERIFY(table().horizontalHeader()->length() <= table().viewport()->width());
        QCOMPARE(player_->listed(Column::Board, Qt::AccessibleTextRole).at(0), "Event: Open");
        QCOMPARE(player_->listed(Column::Black, GameListModel::leftOutRole).at(0), "Open");
    }

    void aCollectionsNameWrapsBeforeItIsCut() {
        player_->open(putFile(folder_->filePath("Our winter league.pgn"),
                              pgnOf("Adam", "Cy", "f5 f4") + pgnOf("Mia", "Bea", "c4 c3 d3")));
        const auto& list = *page().findChild<CollectionList*>();
        const auto heightOf = [&](int row) { return list.visualItemRect(list.item(row)).height(); };
        player_->window().resize(800, 600);
        QTRY_COMPARE(heightOf(1), heightOf(0) + list.fontMetrics().height());
        player_->window().resize(1400, 600);
        QTRY_COMPARE(heightOf(1), heightOf(0));
    }

private:
    void launch() {
        player_.reset();
        Launch launch = quickLaunch({.mode = PlayMode::TwoPeople});
        launch.dataPath = folder_->filePath("data");
        launch.reviewDelay = {};
        player_.emplace(launch);
    }

    void openClub() {
        player_->open(putFile(folder_->filePath("club.pgn"),
                              pgnOf("Zoé", "Bea", "f5 d6", "[Event \"Open\"]") +
                                  pgnOf("Adam", "Cy", "f5 f4") + pgnOf("Mia", "Bea", "c4 c3 d3")));
    }

    void answer(const QString& text) {
        auto* dialog = player_->window().findChild<QInputDialog*>();
        dialog->setTextValue(text);
        dialog->accept();
        player_->waitUntilLoaded();
    }

    LibraryFolder library() const { return LibraryFolder(folder_->filePath("data")); }
    OpenLibrary& openLibrary() { return player_->controller().shell().library; }
    LibraryScreen& screen() { return player_->screen<LibraryScreen>(); }
    LibraryPage& page() { return *screen().page(); }
    GameTable& table() { return *screen().games().page(); }
    QString says() { return screen().banner().text(); }
    QString column(Column which) { return player_->listed(which).join(' '); }

    std::optional<QTemporaryDir> folder_;
    std::optional<WindowPlayer> player_;
};

FLIPSIDE_TEST(LibraryScreenTest);

} // namespace flipside::test

#include "library_screen_test.moc"
