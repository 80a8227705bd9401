#include "controller/core/library/store/library.h"
#include "controller/core/play/live_game.h"
#include "controller/core/storage/work_store.h"
#include "model/records/session_record.h"
#include "model/records/sgf/sgf.h"
#include "tests/support/club_games.h"
#include "tests/support/disk.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"
#include "tests/support/waiting.h"

#include <QTemporaryDir>
#include <QTest>

namespace flipside::test {

class SparringTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        folder_.emplace();
        launch();
        anna_ = {"Anna Rossi", importText(store_->library(), clubGames(), "Club").collection,
                 Side::White};
    }

    void cleanup() {
        game_.reset();
        store_.reset();
    }

    void theComputerPlaysOnlyTheirMovesWithThatColour() {
        std::map<QString, int> replies;
        spar("");
        for (int round = 0; round < 40; ++round) {
            play("f5");
            const bool isUsual = line() == "f5 d6";
            QCOMPARE(precedentOf(session().node()), (Precedent{isUsual ? 3 : 2, 5}));
            ++replies[line()];
            game_->apply(&Session::undo);
        }
        QCOMPARE(replies["f5 d6"] + replies["f5 f4"], 40);
        QVERIFY(replies["f5 d6"] > 10 && replies["f5 f4"] > 5);
    }

    void theSeedDecidesTheirMoves() {
        const auto replies = [this] {
            launch();
            QString all;
            for (int round = 0; round < 12; ++round) {
                spar("f5");
                all += line();
            }
            return all;
        };
        const QString first = replies();
        QCOMPARE(replies(), first);
    }

    void itFollowsThemOnATurnedBoard() {
        spar("d3 c5 f6 f5");
        play("e6");
        QCOMPARE(line(), "d3 c5 f6 f5 e6 e3");
        QCOMPARE(precedentOf(session().node()), (Precedent{2, 2}));
    }

    void theLevelCarriesOnAndThatIsSaidOnce() {
        spar("f5 d6");
        play("c5");
        QCOMPARE(session().node().moveNumber, 4);
        QVERIFY(hasJustLeftTheirGames(session()));
        play(namesOf({session().state().legalMoves().front()}));
        QCOMPARE(session().node().moveNumber, 6);
        QVERIFY(!hasJustLeftTheirGames(session()));
    }

    void itGoesOnAfterARestart() {
        spar("f5 d6");
        play("c3");
        launch(true);
        QCOMPARE(sparringOf(session()), anna_);
        QCOMPARE(precedentOf(session().node()), (Precedent{1, 1}));
        play("c4");
        QCOMPARE(line(), "f5 d6 c3 d3 c4 f4");
        QCOMPARE(precedentOf(session().node()), (Precedent{2, 2}));
    }

    void playAgainSparsFromTheSamePlaceAtTheSeatedLevel() {
        spar("f5 d6");
        QVERIFY(session().isBlank() && !session().canUndo());
        play("c3");
        game_->chooseOpponent(PlayerSpec::level(2));
        game_->playAgain();
        QCOMPARE(line(), "f5 d6");
        QCOMPARE(sparringOf(session()), anna_);
        QCOMPARE(session().seats().white, PlayerSpec::level(2));
        game_->start(game_->options());
        QVERIFY(!sparringOf(session()));
    }

    void itIsAGameWithHelpAndNeverOneOfTheirs() {
        spar("");
        QVERIFY(session().isHelped());
        const GameInfo info = game_->record().info;
        QVERIFY(!QString::fromStdString(info.players.black + info.players.white).contains("Anna"));
        QCOMPARE(info.event, "Sparring against the openings of Anna Rossi");
    }

    void takingTheirColourEndsIt() {
        spar("");
        play("f5");
        game_->browse(*session().node().parent);
        game_->playComputer();
        QVERIFY(!sparringOf(session()));
    }

    void theLevelPlaysIfTheLibraryCannotBeRead() {
        QVERIFY(QFile::remove(store_->library().libraryPath()));
        QVERIFY(QDir().mkpath(store_->library().libraryPath()));
        spar("f5");
        QCOMPARE(session().node().moveNumber, 2);
        QVERIFY(hasJustLeftTheirGames(session()));
    }

    void anotherGameLeavesTheLibraryClosed() {
        cleanup();
        folder_.emplace();
        launch(true);
        play("f5");
        QCOMPARE(session().node().moveNumber, 2);
        QVERIFY(!QFile::exists(store_->library().libraryPath()));
    }

    void theFrozenSampleStillSpars() {
        const std::string sgf = contentOf(sourcePath("tests/samples/sparring-1.sgf")).toStdString();
        const Session sample = sessionOf(recordIn(sgf), Roster::find);
        QCOMPARE(sparringOf(sample), (Sparring{"Anna Rossi", 2, Side::White}));
        QCOMPARE(precedentOf(sample.node()), (Precedent{3, 5}));
        QCOMPARE(namesOf(dealtOpeningOf(sample)), "f5");
        QCOMPARE(writeSgf(progressRecordOf(sample, {})), sgf);
    }

    void aFaultyPropertyMeansNoSparring() {
        for (const std::string faulty : {"FSX[W][two][Anna]", "FSX[W][2]", "FSX[B][2][Anna]",
                                         "FSX[W][2][]", "SZ[6]FSX[W][2][Anna]"}) {
            const GameRecord record = recordIn("(;GM[2]FSS[human][1]" + faulty + ")");
            QVERIFY2(!sparringOf(sessionOf(record, Roster::find)), faulty.c_str());
        }
    }

private:
    void launch(bool resumes = false) {
        cleanup();
        store_.emplace(folder_->path());
        game_.emplace(LiveGame::Setup{
            .seed = 1, .turns = {.pacing = {.move = {}, .pass = {}}}, .store = &*store_});
        if (resumes) {
            game_->restore(true);
        }
        game_->run();
    }

    void spar(const QString& opening) {
        game_->spar(anna_, PlayerSpec::level(1), movesOf(opening));
        waitForReply();
    }

    void play(const QString& move) {
        QVERIFY(!game_->play(moveOf(move)));
        waitForReply();
    }

    void waitForReply() {
        QVERIFY(waitUntil([this] { return session().turn() != Turn::Computer; }));
    }

    const Session& session() const { return game_->session(); }
    QString line() const { return lineOf(session()); }

    std::optional<QTemporaryDir> folder_;
    std::optional<WorkStore> store_;
    std::optional<LiveGame> game_;
    Sparring anna_;
};

FLIPSIDE_TEST(SparringTest);

} // namespace flipside::test

#include "sparring_test.moc"
