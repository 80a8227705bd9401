#include "controller/core/nonogram/puzzle_files.h"
#include "tests/support/registry.h"
#include "tests/support/window/puzzler.h"
#include "view/common/painting_commands.h"
#include "view/nonogram/puzzle_commands.h"
#include "view/shell/shell_commands.h"

namespace flipside::test {

class DrawingTest : public QObject {
    Q_OBJECT

private slots:
    void aTitleOfSignsAloneStillSuggestsAFileName() {
        Puzzler player;
        player.draw(3, 2);
        player.stroke({{0, 0}});
        QTest::keyClicks(&player.picker().drawing().page()->titleField(), "?!");
        player.press(ShellCommands::save);
        QCOMPARE(player.window().findChild<QLineEdit*>("fileNameEdit")->text(), "puzzle.non");
    }

    void aPictureIsDrawnCheckedSavedAndPlayed() {
        Puzzler player;
        player.draw(4, 3);
        player.stroke({{0, 0}, {1, 1}});
        QCOMPARE(player.picture().clues, cluesOf(marksOf("#... .#.. ....")));
        QTRY_VERIFY(player.says().contains("more than one solution"));
        QCOMPARE(player.picture().inDoubt.size(), 4);
        player.stroke({{1, 0}, {3, 0}});
        QTRY_VERIFY(player.says().startsWith("A good puzzle"));
        QVERIFY(player.picture().inDoubt.empty());

        QTest::keyClicks(&player.picker().drawing().page()->titleField(), "<Tee>");
        player.picker().drawing().page()->titleField().setFocus();
        player.pressKey(Qt::Key_Return);
        QCOMPARE(player.window().focusWidget(), &player.view());
        const QTemporaryDir folder;
        player.press(ShellCommands::save);
        player.answerFileDialog(folder.filePath("tee"));
        QTRY_COMPARE(player.says(), "Saved as tee.non.");
        const Marks drawn = marksOf("#### .#.. ....");
        QCOMPARE(PuzzleFiles::read(folder.filePath("tee.non")), puzzleOf(drawn, "<Tee>"));

        player.press(PuzzleCommands::playDrawing);
        player.settle();
        QCOMPARE(player.grid(), ".... .... ....");
        player.fill(drawn);
        QVERIFY(player.says().contains("“<Tee>”"));
        player.press(PuzzleCommands::backToDrawing);
        QVERIFY(player.isOn<DrawingScreen>());
        QCOMPARE(player.picture().marks, drawn);
    }

    void theNextEditCancelsTheCheck() {
        Puzzler player;
        player.draw(2, 2);
        player.stroke({{0, 0}, {1, 1}});
        player.window().commands()[PaintingCommands::clearAll]->trigger();
        QVERIFY(player.waitForIdle());
        QVERIFY(player.picture().inDoubt.empty() && player.says().startsWith("Click or drag"));
    }

    void shiftsWrapRound() {
        Puzzler player;
        player.draw(3, 2);
        player.stroke({{0, 0}});
        const QList<std::pair<Command, QString>> steps{{PaintingCommands::shiftLeft, "..# ..."},
                                                       {PaintingCommands::shiftUp, "... ..#"},
                                                       {PaintingCommands::shiftRight, "... #.."},
                                                       {PaintingCommands::shiftDown, "#.. ..."}};
        for (const auto& [command, grid] : steps) {
            player.press(command);
            QCOMPARE(player.grid(), grid);
        }
    }

    void aDrawingWaitsInThePicker() {
        Puzzler player;
        player.draw(3, 2);
        player.stroke({{0, 0}, {2, 0}});
        player.press(PuzzleCommands::puzzles);
        player.settle();
        QCOMPARE(player.picker().page()->tiles().item(0)->text(), "3×2\nYour drawing");
        player.pressKey(Qt::Key_Return);
        player.settle();
        QCOMPARE(player.grid(), "### ...");
        QVERIFY(player.isEnabled(ShellCommands::undo));
    }

    void anyEditsUndoAndRedoThroughTheSameGrids_data() {
        QTest::addColumn<bool>("isDrawing");
        QTest::newRow("solving") << false;
        QTest::newRow("drawing") << true;
    }

    void anyEditsUndoAndRedoThroughTheSameGrids() {
        QFETCH(const bool, isDrawing);
        Puzzler player;
        Random random(1);
        if (isDrawing) {
            player.draw(7, 6);
        } else {
            player.solve(puzzleOf(randomPicture(7, 6, 50, random)));
        }
        QStringList grids{player.grid()};
        qsizetype at = 0;
        for (int step = 0; step < 600; ++step) {
            if (const int roll = random.below(10); roll < 3) {
                player.press(roll == 0 ? ShellCommands::redo : ShellCommands::undo);
                at = std::clamp<qsizetype>(at + (roll == 0 ? 1 : -1), 0, grids.size() - 1);
            } else if (editAtRandom(player, random); player.grid() != grids[at]) {
                grids = grids.mid(0, ++at) << player.grid();
            }
            QCOMPARE(player.grid(), grids[at]);
            QCOMPARE(player.isEnabled(ShellCommands::redo), at + 1 < grids.size());
        }
        QCOMPARE(PuzzleWork::fromJson(player.current().work().toJson())->history()->states(),
                 player.current().history().states());
        for (; at > 0; QCoreApplication::processEvents()) {
            player.press(ShellCommands::undo);
            QCOMPARE(player.grid(), grids[--at]);
        }
        QVERIFY(!player.isEnabled(ShellCommands::undo) && grids.size() > 100);
        while (++at < grids.size()) {
            player.press(ShellCommands::redo);
            QCOMPARE(player.grid(), grids[at]);
        }
    }

private:
    static void editAtRandom(Puzzler& player, Random& random) {
        const auto anywhere = [&] { return Square{random.below(7), random.below(6)}; };
        if (random.below(5) == 0) {
            player.press(
                random.pick(std::array{PaintingCommands::clearAll, PaintingCommands::shiftLeft,
                                       PaintingCommands::shiftRight, PaintingCommands::shiftUp,
                                       PaintingCommands::shiftDown}));
        } else {
            player.stroke(QList{anywhere(), anywhere(), anywhere()}.mid(random.below(3)),
                          random.below(3) == 0 ? Qt::RightButton : Qt::LeftButton);
        }
    }
};

FLIPSIDE_TEST(DrawingTest);

} // namespace flipside::test

#include "drawing_test.moc"
