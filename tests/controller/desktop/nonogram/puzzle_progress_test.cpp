#include "model/nonogram/solver/solver.h"
#include "tests/support/disk.h"
#include "tests/support/registry.h"
#include "tests/support/window/puzzler.h"
#include "view/shell/shell_commands.h"

namespace flipside::test {

class PuzzleProgressTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        folder_.emplace();
        reopen();
    }

    void cleanup() { player_.reset(); }

    void progressHistoryAndTimeSurviveACrash() {
        player_->solve(plus());
        player_->stroke({{0, 1}, {4, 1}});
        QTRY_VERIFY(player_->current().work().time.seconds > 0);
        player_->stroke({{0, 0}}, Qt::RightButton);
        player_->press(ShellCommands::undo);
        player_->settle();
        // The first window never closes: the second has only what was saved along the way.
        Puzzler second(launchHere());
        second.solve(plus());
        QCOMPARE(second.grid(), "..... ##### .....");
        QVERIFY(second.current().work().time.seconds > 0);
        second.press(ShellCommands::redo);
        QCOMPARE(second.grid(), "x.... ##### .....");
    }

    void theProgramReopensOnThePuzzle() {
        player_->solve(plus());
        player_->stroke({{2, 0}});
        player_->press(ShellCommands::quit);
        player_->settle();
        WindowController next(player_->settings(), launchHere());
        QTRY_VERIFY(next.navigator().shown<SolvingScreen>());
        auto& picker = next.navigator().screen<PickerScreen>();
        QCOMPARE(textOf(picker.solving().shown()), "..#.. ..... .....");
        next.window().show();
        QVERIFY(!picker.page()->isVisible() && !picker.drawing().page()->isVisible());
    }

    void aFileOnTheCommandLineComesBeforeTheLastPuzzle() {
        player_->solve(plus());
        player_->stroke({{2, 0}});
        player_->settle();
        Launch launch = launchHere();
        launch.files = {putFile(folder_->filePath("game.txt"), "f5d6")};
        WindowController next(player_->settings(), launch);
        QTRY_COMPARE(lineOf(next.game().session()), "f5 d6");
        QVERIFY(waitUntilQuiet([&] { return next.isIdle(); }));
        QVERIFY(next.navigator().shown<PlayScreen>());
    }

    void opensProgressOfVersion1() {
        putFile(folder_->filePath("puzzles/a5b7a7fe9b2e82506fb60c7d.json"),
                contentOf(sourcePath("tests/samples/puzzle-work-1.json")));
        player_->solve(puzzleOf(marksOf("#.. ... ###")));
        QCOMPARE(player_->grid(), "#.. xxx ...");
        player_->press(ShellCommands::redo);
        QVERIFY(player_->says().startsWith("Solved in 1:1"));
    }

    void opensProgressOfVersion2() {
        const Puzzle flag = puzzleOf(marksOf("#BB #.."), {}, {0x8a5630, 0xd93a34});
        const QByteArray sample = contentOf(sourcePath("tests/samples/puzzle-work-2.json"));
        putFile(folder_->filePath("puzzles/" + PuzzleWork::toSolve(flag).key + ".json"), sample);
        player_->solve(flag);
        QCOMPARE(player_->grid(), "#Bb .?.");
        QCOMPARE(player_->current().work().pack, "flags.nonpack");
        QVERIFY(!PuzzleWork::fromJson(QByteArray(sample).replace("1B", "1C")));
    }

    void damagedProgressIsSetAside() {
        PuzzleWork work = PuzzleWork::toSolve(plus());
        work.steps = {"99#"};
        for (const QByteArray& content : {QByteArray("{"), work.toJson()}) {
            reopen();
            putFile(folder_->filePath("puzzles/" + work.key + ".json"), content);
            player_->solve(plus());
            QVERIFY(player_->window().alertText().contains("could not be reopened"));
            QCOMPARE(contentOf(QDir(folder_->filePath("damaged"))
                                   .entryInfoList(QDir::Files, QDir::Name)
                                   .back()
                                   .filePath()),
                     content);
        }
    }

private:
    static Puzzle plus() { return puzzleOf(marksOf("..#.. ##### ..#.."), "Plus"); }

    Launch launchHere() const {
        Launch launch = quickLaunch();
        launch.dataPath = folder_->path();
        return launch;
    }

    void reopen() { player_.emplace(launchHere()); }

    std::optional<QTemporaryDir> folder_;
    std::optional<Puzzler> player_;
};

FLIPSIDE_TEST(PuzzleProgressTest);

} // namespace flipside::test

#include "puzzle_progress_test.moc"
