#include "model/nonogram/formats/non_format.h"
#include "model/nonogram/solver/solver.h"
#include "tests/support/disk.h"
#include "tests/support/registry.h"
#include "tests/support/window/puzzler.h"
#include "view/common/painting_commands.h"
#include "view/nonogram/puzzle_commands.h"
#include "view/shell/shell_commands.h"

#include <QScrollBar>

namespace flipside::test {

class SolvingTest : public QObject {
    Q_OBJECT

private slots:
    void init() { player_.emplace(quickLaunch()); }

    void cleanup() { player_.reset(); }

    void aValidSecondSolutionWins() {
        player_->solve(puzzleOf(marksOf("#. .#")));
        player_->fill(marksOf(".# #."));
        QVERIFY(player_->says().startsWith("Solved"));
    }

    void clicksFillCrossAndClear() {
        player_->solve(plus());
        player_->stroke({{0, 0}});
        player_->stroke({{1, 0}}, Qt::RightButton);
        QCOMPARE(player_->grid(), "#x... ..... .....");
        player_->stroke({{0, 0}});
        player_->stroke({{1, 0}}, Qt::RightButton);
        QCOMPARE(player_->grid(), "..... ..... .....");
    }

    void fastClicksAreNeverLost() {
        player_->solve(plus());
        QTest::mouseDClick(
            player_->window().windowHandle(), Qt::LeftButton, {},
            player_->view().viewport()->mapTo(&player_->window(), player_->pointAt({1, 1})));
        QCOMPARE(player_->current().history().cursor(), 2);
        QCOMPARE(player_->grid(), "..... ..... .....");
    }

    void aDragKeepsToItsLineAndLeavesOtherMarksAlone() {
        player_->solve(plus());
        player_->stroke({{2, 0}}, Qt::RightButton);
        player_->stroke({{0, 0}, {4, 1}, {3, 1}});
        QCOMPARE(player_->grid(), "##x#. ..... .....");
        player_->stroke({{4, 0}, {0, 0}}, Qt::RightButton);
        QCOMPARE(player_->grid(), "##x#x ..... .....");
        player_->stroke({{1, 0}, {4, 0}});
        QCOMPARE(player_->grid(), "#.x.x ..... .....");
        QCOMPARE(player_->current().history().cursor(), 4);
    }

    void keysMarkAndDragAndTheLengthShows() {
        player_->solve(plus());
        for (const Qt::Key key :
             {Qt::Key_Up, Qt::Key_Up, Qt::Key_X, Qt::Key_Down, Qt::Key_Left, Qt::Key_Left}) {
            player_->pressKey(key);
        }
        QTest::keyPress(&player_->view(), Qt::Key_Space);
        player_->pressKey(Qt::Key_Right);
        player_->pressKey(Qt::Key_Right);
        QCOMPARE(player_->picture().drag, (std::pair(Square{0, 1}, Square{2, 1})));
        QTest::keyRelease(&player_->view(), Qt::Key_Space);
        player_->pressKey(Qt::Key_Right);
        QCOMPARE(player_->grid(), "..x.. ###.. .....");
        QCOMPARE(player_->current().history().cursor(), 2);
    }

    void cluesAreCrossedOffOrMarkedWrong() {
        player_->solve(plus());
        const QImage untouched = player_->view().grab().toImage();
        player_->stroke({{2, 0}});
        player_->stroke({{0, 2}, {1, 2}});
        const auto& facts = *player_->picture().facts;
        QVERIFY(facts.rows[0]->finishedBlocks[0] && !facts.rows[1]->finishedBlocks[0] &&
                !facts.rows[2]);
        player_->view().puzzleScene().setPointedAt(std::nullopt);
        const QImage marked = player_->view().grab().toImage();
        const auto clueOf = [&](const QImage& image, int row) {
            return image.copy(QRect(player_->pointAt({-1, row}) - QPoint(20, 20), QSize(48, 40)));
        };
        QVERIFY(clueOf(marked, 0) != clueOf(untouched, 0) &&
                clueOf(marked, 1) == clueOf(untouched, 1) &&
                clueOf(marked, 2) != clueOf(untouched, 2));
    }

    void everyFifthLineIsThick() {
        player_->solve(puzzleOf(marksOf("########### ###########")));
        const QImage image = player_->view().grab().toImage();
        QString thick;
        for (int column = 1; column < 11; ++column) {
            const QPoint edge =
                player_->view().mapFromScene(
                    player_->view().puzzleScene().layout().cellRect({column, 0}).topLeft()) +
                QPoint(1, 9);
            thick += image.pixel(edge) == image.pixel(edge + QPoint(6, 0)) ? '.' : '|';
        }
        QCOMPARE(thick, "....|....|");
    }

    void aLargePuzzleScrollsWithItsCluesInSight() {
        Random random(1);
        player_->solve(puzzleOf(randomPicture(100, 100, 70, random)));
        player_->press(PuzzleCommands::zoomIn);
        PuzzleView& view = player_->view();
        const auto rowClues = [&] {
            return view.viewport()->grab().toImage().copy(
                std::max(view.mapFromScene(0, 0).x(), view.puzzleScene().layout().pinned.width()) -
                    154,
                0, 150, view.viewport()->height());
        };
        view.horizontalScrollBar()->setValue(view.horizontalScrollBar()->minimum());
        const QImage atTheLeft = rowClues();
        view.horizontalScrollBar()->setValue(view.horizontalScrollBar()->maximum());
        QVERIFY(view.horizontalScrollBar()->value() > view.horizontalScrollBar()->minimum());
        QCOMPARE(rowClues(), atTheLeft);
        player_->drag(*view.viewport(), {{10, view.height() - 60}});
        QCOMPARE(player_->current().history().cursor(), 0);

        const QPoint start(view.viewport()->width() - 30, view.viewport()->height() - 30);
        player_->drag(*view.viewport(), {start, start + QPoint(0, 200)});
        for (const Square square : player_->picture().marks.squaresWith(Mark::Filled)) {
            QVERIFY(view.mapFromScene(view.puzzleScene().layout().cellRect(square).topLeft()).y() <
                    view.viewport()->height());
        }
        QCOMPARE(player_->current().history().cursor(), 1);
    }

    void theCluesUnderThePointerAreAlsoWrittenOut() {
        player_->solve(plus());
        player_->view().puzzleScene().setPointedAt(Square{2, 1});
        const auto labels = player_->current().page()->findChildren<QLabel*>();
        QCOMPARE(std::ranges::count(labels, "Row 2: 5\nColumn 3: 3", &QLabel::text), 1);
    }

    void escapeOrTheOtherButtonCancelsADrag() {
        player_->solve(plus());
        QWindow* window = player_->window().windowHandle();
        const QPoint point =
            player_->view().viewport()->mapTo(&player_->window(), player_->pointAt({1, 1}));
        for (const bool byKey : {true, false}) {
            QTest::mousePress(window, Qt::LeftButton, {}, point);
            QCOMPARE(player_->grid(), "..... .#... .....");
            if (byKey) {
                player_->pressKey(Qt::Key_Escape);
            } else {
                QTest::mouseClick(window, Qt::RightButton, {}, point);
            }
            QTest::mouseRelease(window, Qt::LeftButton, {}, point);
            QCOMPARE(player_->grid(), "..... ..... .....");
            QVERIFY(!player_->isEnabled(ShellCommands::undo));
        }
    }

    void aReplayStartsTheClockAgainAndKeepsTheWinningTime() {
        PuzzleWork work = PuzzleWork::toSolve(plus());
        work.time.seconds = 600;
        player_->picker().solving().solve(work, {});
        player_->settle();
        player_->fill(*plus().goal);
        const QString won = player_->says();
        QVERIFY(won.startsWith("Solved in 10:"));
        player_->press(PaintingCommands::clearAll);
        QVERIFY(player_->current().work().time.seconds < 600);
        player_->press(ShellCommands::undo);
        QCOMPARE(player_->says(), won);
    }

    void aHintNamesALineOrAWrongMarkAndGoesWithTheNextEdit() {
        player_->solve(plus());
        player_->press(ShellCommands::hint);
        QTRY_VERIFY(player_->says().startsWith("Look at row 2"));
        QCOMPARE(player_->picture().hint->line, (Line{true, 1}));
        player_->stroke({{0, 0}});
        QVERIFY(!player_->picture().hint);
        player_->press(ShellCommands::hint);
        QTRY_COMPARE(player_->says(), "The cell at row 1, column 1 should not be filled.");
        player_->press(ShellCommands::hint);
        player_->press(ShellCommands::undo);
        QVERIFY(player_->waitForIdle());
        QVERIFY(!player_->picture().hint);
    }

    void aHintSaysWhy() {
        player_->solve(puzzleOf(marksOf("####.. ##.##. ...### .###.. ######")));
        QSet<QString> reasons;
        while (!player_->picture().isSolved) {
            player_->press(ShellCommands::hint);
            QTRY_VERIFY(player_->picture().hint);
            reasons
                << player_->says().section(". ", 1).remove(QRegularExpression(R"(\d)")).left(19);
            const PuzzleHint hint = *player_->picture().hint;
            player_->stroke({*hint.square},
                            hint.mark == Mark::Crossed ? Qt::RightButton : Qt::LeftButton);
        }
        QVERIFY(reasons.contains("The blue bars show ") && reasons.contains("The block of  has o"));
    }

    void coloursAreChosenByKeyOrClickAndMayTouch() {
        player_->solve(puzzleOf(marksOf("#BB #.C"), "Flag"));
        player_->stroke({{0, 0}, {0, 1}});
        player_->pressKey(Qt::Key_2);
        player_->pressKey(Qt::Key_9);
        player_->stroke({{1, 0}, {2, 0}});
        QCOMPARE(player_->picture().facts->rows[0]->finishedBlocks.count(), 2);
        QCOMPARE(player_->view().puzzleScene().describe({1, 0}), "Row 1, column 2, red");
        QCOMPARE(player_->view().puzzleScene().detail({1, 0}),
                 "Row clue 1 black, 2 red. Column clue 1 red.");
        player_->stroke({{2, 1}});
        QVERIFY(!player_->picture().isSolved && !player_->picture().facts->rows[1]);
        player_->current().page()->paletteBar().swatch(3).click();
        player_->stroke({{2, 1}});
        QVERIFY(player_->says().contains("“Flag”"));
    }

    void marksAndColoursAreSaidAloud() {
        player_->solve(puzzleOf(marksOf("#B# .B. ###")));
        const auto heardAfter = [this](Qt::Key key) {
            player_->pressKey(key);
            return player_->window().findChild<QWidget*>("voice")->accessibleName();
        };
        player_->pressKey(Qt::Key_Up);
        QCOMPARE(heardAfter(Qt::Key_2), "Colour: red");
        QCOMPARE(heardAfter(Qt::Key_Space), "red.");
        QCOMPARE(heardAfter(Qt::Key_Space), "blank.");
        QCOMPARE(heardAfter(Qt::Key_X), "crossed out. The column does not fit its clue.");
        const PaletteBar& colours = player_->current().page()->paletteBar();
        QCOMPARE(colours.swatch(1).focusPolicy(), Qt::NoFocus);
        QCOMPARE(colours.swatch(2).focusPolicy(), Qt::TabFocus);
    }

    void aHintTakesUpItsColour() {
        player_->solve(puzzleOf(marksOf("BBB #..")));
        player_->press(ShellCommands::hint);
        QTRY_VERIFY(player_->says().contains("block of 3 in red"));
        player_->stroke({*player_->picture().hint->square});
        QCOMPARE(player_->grid(), "B.. ...");
    }

    void lettersTellTwoColoursThatLookAlike() {
        player_->solve(puzzleOf(marksOf("#B. .#B"), {}, {0x808080, 0x808080}));
        player_->stroke({{0, 0}});
        player_->pressKey(Qt::Key_2);
        player_->stroke({{1, 0}});
        const auto lookAlike = [&] {
            const QImage image = player_->view().grab().toImage();
            const auto cell = [&](Square square) {
                return image.copy(QRect(player_->pointAt(square) - QPoint(20, 20), QSize(40, 40)));
            };
            return cell({0, 0}) == cell({1, 0});
        };
        QVERIFY(!lookAlike());
        QCOMPARE(player_->view().puzzleScene().describe({1, 0}), "Row 1, column 2, grey (b)");
        player_->press(PuzzleCommands::colourLetters);
        QVERIFY(lookAlike());
    }

    void pencilMarksCountOnlyOnceTheyAreKept() {
        player_->solve(puzzleOf(marksOf("##. ...")));
        player_->stroke({{0, 0}});
        player_->pressKey(Qt::Key_P);
        player_->stroke({{0, 0}, {1, 0}});
        player_->stroke({{2, 0}}, Qt::RightButton);
        QCOMPARE(player_->grid(), "#a? ...");
        QVERIFY(!player_->picture().isSolved);
        player_->press(PuzzleCommands::rubOutPencil);
        QCOMPARE(player_->grid(), "#.. ...");
        player_->press(ShellCommands::undo);
        player_->press(PuzzleCommands::inkPencil);
        QVERIFY(player_->picture().isSolved);
    }

    void errorsAreFlaggedOnlyIfThatIsWanted() {
        player_->solve(plus());
        player_->stroke({{1, 0}, {2, 0}});
        QVERIFY(player_->waitForIdle() && player_->picture().wrong.empty());
        player_->press(PuzzleCommands::flagErrors);
        QTRY_COMPARE(player_->picture().wrong, (std::vector<Square>{{1, 0}}));
        QCOMPARE(player_->says(), "The cell at row 1, column 2 should not be filled.");
        player_->solve(puzzleOf(marksOf("#. .#")));
        player_->stroke({{1, 0}});
        QVERIFY(player_->waitForIdle() && player_->picture().wrong.empty());
    }

    void givenCellsCannotBeChanged() {
        player_->paste("2x2:1/1/1/1,Ad");
        player_->settle();
        player_->stroke({{0, 0}});
        player_->stroke({{1, 0}, {0, 0}}, Qt::RightButton);
        QCOMPARE(player_->grid(), "#x ..");
        player_->press(PaintingCommands::clearAll);
        QCOMPARE(player_->grid(), "#. ..");
    }

    void neighbouringCluesNeverRunTogether() {
        Marks wall(20, 20);
        wall.changeEach([](Mark /*blank*/) { return Mark::Filled; });
        player_->solve(puzzleOf(wall));
        PuzzleView& view = player_->view();
        for (int zoom = 0; zoom < 4; ++zoom, view.zoomBy(-1)) {
            const PuzzleLayout& layout = view.puzzleScene().layout();
            const QImage image = view.grab().toImage();
            const QPoint edge = view.mapFromScene(layout.cellRect({7, 0}).topLeft());
            for (int up = 4; up < layout.bands.height(); ++up) {
                for (int across = -1; across <= 1; ++across) {
                    QVERIFY(qGray(image.pixel(edge + QPoint(across, -up))) > 180);
                }
            }
        }
    }

    void puzzlesOpenLikeAnyOtherFile() {
        const QTemporaryDir folder;
        player_->open(
            putFile(folder.filePath("plus.txt"), QByteArray::fromStdString(writeNon(plus()))));
        player_->settle();
        QCOMPARE(player_->picture().clues, plus().clues);
        player_->paste("width 1\nheight 1\nrows\n2\ncolumns\n1\n");
        QVERIFY(player_->window().alertText().contains("line 4: the clue “2” does not fit"));
        player_->paste("f5d6");
        QVERIFY(player_->isOn<PlayScreen>());
    }

private:
    static Puzzle plus() { return puzzleOf(marksOf("..#.. ##### ..#.."), "Plus"); }

    std::optional<Puzzler> player_;
};

FLIPSIDE_TEST(SolvingTest);

} // namespace flipside::test

#include "solving_test.moc"
