#include "controller/core/storage/work_store.h"
#include "tests/support/disk.h"
#include "tests/support/registry.h"
#include "tests/support/window/window_player.h"
#include "view/library/game_list_dialog.h"
#include "view/library/library_commands.h"
#include "view/play/play_commands.h"

#include <QHeaderView>
#include <QMessageBox>

namespace flipside::test {

class GameListTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        folder_.emplace();
        player_.emplace(quickLaunch({.mode = PlayMode::TwoPeople}));
    }

    void cleanup() { player_.reset(); }

    void aFileOfManyGamesIsListedSortedAndFiltered() {
        player_->open(
            file("club.pgn", pgn("Zoé", "f5 d6") + pgn("adam", "f5 f5") + pgn("Mia", "c4 c3 d3")));
        QCOMPARE(player_->line(), "");
        QCOMPARE(column(GameListModel::Black), "Zoé adam Mia");
        table().sortByColumn(GameListModel::Black, Qt::AscendingOrder);
        QCOMPARE(column(GameListModel::Black), "adam Mia Zoé");
        QVERIFY(listSays("club.pgn, game 2, line 5: move 2, f5: that square is taken"));

        QTest::keyClicks(list().findChild<QLineEdit*>(), "zoe");
        QTRY_COMPARE(column(GameListModel::Black), "Zoé");
        QCOMPARE(list().findChild<BoardView*>()->boardScene().board(),
                 stateAfter(defaultGame(), "f5 d6")->board());
        QTest::keyClick(&table(), Qt::Key_Return);
        QCOMPARE(player_->line(), "f5 d6");
        QCOMPARE(player_->game().source().path, "");
    }

    void aFolderIsListedWithItsSubfolders() {
        file("a.txt", "f5d6c3\n");
        file("b/c.sgf", "(;GM[TicTacToe];B[bb])");
        file("notes.txt", "nothing here");
        player_->open(folder_->path());
        QCOMPARE(column(GameListModel::Kind), "Reversi Tic-Tac-Toe");
        QVERIFY(listSays("notes.txt: no game"));
    }

    void myGamesShowsTheNewestFirst() {
        player_->play("f5");
        player_->press(PlayCommands::playAgain);
        player_->waitUntilSaved();
        player_->press(PlayCommands::playAgain);
        player_->play(shortestGame);
        player_->waitUntilSaved();
        player_->press(LibraryCommands::myGames);
        QVERIFY(player_->waitUntilLoaded());
        QCOMPARE(column(GameListModel::Pieces), "13–0 4–1 so far");
    }

    void loadingCanBeCancelled() {
        file("many.txt", QByteArray("f5d6c3d3c4\n").repeated(300'000));
        player_->controller().opener().openPaths({folder_->path()});
        QVERIFY(list().findChild<QProgressBar*>()->isVisible());
        for (auto* button : list().findChildren<QPushButton*>()) {
            if (button->text() == "Cancel") {
                button->click();
            }
        }
        QVERIFY(player_->waitForIdle());
        QCOMPARE(list().games().gameCount(), 0);
        QVERIFY(listSays("Stopped early") && !list().findChild<QProgressBar*>()->isVisible());
    }

    void typingInTheTableFilters() {
        player_->open(file("club.pgn", pgn("Ann", "f5") + pgn("Bea", "c4") + pgn("Bel", "d3")));
        QVERIFY(QTest::qWaitForWindowActive(&list()));
        QTest::keyClick(&table(), Qt::Key_B);
        QTest::keyClick(list().focusWidget(), Qt::Key_E);
        QTRY_COMPARE(column(GameListModel::Black), "Bea Bel");
        QTest::keyClick(list().focusWidget(), Qt::Key_Down);
        QTest::keyClick(list().focusWidget(), Qt::Key_Return);
        QCOMPARE(player_->line(), "d3");
    }

    void aNarrowListKeepsTheNamesAndTheScoreInSightAndSortsByKey() {
        player_->open(file("club.pgn", "[Event \"The Open Championship of Somewhere\"]\n" +
                                           pgn("Zoé Featherstonehaugh-Smith", "f5") +
                                           pgn("Ann", "c4")));
        QVERIFY(QTest::qWaitForWindowActive(&list()));
        list().resize(720, 500);
        QTRY_VERIFY(table().isColumnHidden(GameListModel::Event));
        QVERIFY(!table().isColumnHidden(GameListModel::Pieces));
        QVERIFY(table().horizontalHeader()->length() <= table().viewport()->width());
        QVERIFY(listSays("Championship"));
        QTest::keyClick(&table(), Qt::Key_2, Qt::ControlModifier);
        QVERIFY(column(GameListModel::Black).startsWith("Ann"));
    }

    void resultsAreInWords() {
        QByteArray games;
        for (const QByteArray result : {"B+12", "W+", "W+R", "B+Time", "0", "?!"}) {
            games += "(;GM[2]RE[" + result + "];B[f5])";
        }
        player_->open(file("results.sgf", games));
        QCOMPARE(column(GameListModel::Result),
                 "Black by 12 White won White by resignation Black on time Draw ?!");
        QCOMPARE(column(GameListModel::Pieces), "4–1 4–1 4–1 4–1 4–1 4–1 so far");
        player_->open(file("others.sgf", "(;GM[TicTacToe]RE[B+R];B[bb])(;GM[YWF]RE[W+3])"));
        QCOMPARE(column(GameListModel::Result), "X by resignation Good by 3");
        QVERIFY(column(GameListModel::Pieces).startsWith("X by resignation"));
    }

    void goingBackToMyGamesShowsNewOnesAndKeepsThePlace() {
        for (const char* moves : {"f5", "f5 d6"}) {
            player_->play(moves);
            player_->press(PlayCommands::playAgain);
            player_->waitUntilSaved();
        }
        player_->press(LibraryCommands::myGames);
        QVERIFY(player_->waitUntilLoaded());
        table().selectRow(1);
        const QString chosen =
            table().currentIndex().siblingAtColumn(GameListModel::Pieces).data().toString();
        list().reject();
        player_->window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&player_->window()));
        player_->play(shortestGame);
        player_->waitUntilSaved();
        player_->press(LibraryCommands::showList);
        QVERIFY(player_->waitUntilLoaded());
        QVERIFY(column(GameListModel::Pieces).startsWith("13–0"));
        QCOMPARE(table().currentIndex().siblingAtColumn(GameListModel::Pieces).data(), chosen);
    }

    void myGamesCanBeDeletedButNotTheOneOnTheBoard() {
        player_->play("f5");
        player_->press(PlayCommands::playAgain);
        player_->play(shortestGame);
        player_->waitUntilSaved();
        const auto deleteRow = [this](const QString& score, const QString& answer) {
            table().selectRow(column(GameListModel::Pieces).startsWith(score) ? 0 : 1);
            QTest::keyClick(&table(), Qt::Key_Delete);
            player_->answer(answer);
            player_->waitUntilSaved();
            return QDir(player_->game().store().myGamesPath()).entryList(QDir::Files).size();
        };
        player_->press(LibraryCommands::myGames);
        QVERIFY(player_->waitUntilLoaded());
        QCOMPARE(deleteRow("4–1", "Cancel"), 2);
        QCOMPARE(deleteRow("13–0", "Delete"), 2);
        QTRY_VERIFY(listSays("That game is on the board"));
        QCOMPARE(deleteRow("4–1", "Delete"), 1);
        QTRY_COMPARE(column(GameListModel::Pieces), "13–0");
    }

    void otherFilesCannotBeDeleted() {
        player_->press(LibraryCommands::myGames);
        player_->open(file("club.pgn", pgn("Ann", "f5") + pgn("Bea", "c4")));
        QTest::keyClick(&table(), Qt::Key_Delete);
        QVERIFY(!list().findChild<QMessageBox*>());
    }

private:
    QString file(const QString& name, const QByteArray& content) const {
        return putFile(folder_->filePath(name), content);
    }
    static QByteArray pgn(const QByteArray& black, const QByteArray& moves) {
        return "[Black \"" + black + "\"]\n" + moves + "\n\n";
    }

    GameListDialog& list() { return *player_->window().findChild<GameListDialog*>(); }
    QTableView& table() { return *list().findChild<QTableView*>(); }

    bool listSays(const QString& words) {
        return std::ranges::any_of(list().findChildren<QLabel*>(), [&](const QLabel* label) {
            return label->text().contains(words);
        });
    }

    QString column(int which) {
        QStringList cells;
        for (int row = 0; row < list().games().rowCount(); ++row) {
            cells << list().games().index(row, which).data().toString();
        }
        return cells.join(' ');
    }

    std::optional<QTemporaryDir> folder_;
    std::optional<WindowPlayer> player_;
};

FLIPSIDE_TEST(GameListTest);

} // namespace flipside::test

#include "game_list_test.moc"
