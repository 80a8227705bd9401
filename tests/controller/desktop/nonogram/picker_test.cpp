#include "controller/desktop/nonogram/own_puzzles.h"
#include "model/nonogram/solver.h"
#include "tests/support/registry.h"
#include "tests/support/window/puzzler.h"
#include "view/nonogram/puzzle_commands.h"

namespace flipside::test {

class PickerTest : public QObject {
    Q_OBJECT

private slots:
    void init() { player_.emplace(); }

    void cleanup() { player_.reset(); }

    void ourPicturesAllYieldToLineLogic() {
        const auto puzzles = OwnPuzzles::all();
        QSet<QString> titles;
        for (const Puzzle& puzzle : puzzles) {
            QVERIFY2(checkPuzzle(puzzle.clues).yieldsToLineLogic, puzzle.title.c_str());
            QVERIFY(std::min(puzzle.goal->rows(), puzzle.goal->columns()) >= 5 &&
                    std::max(puzzle.goal->rows(), puzzle.goal->columns()) <= 20);
            titles << QString::fromStdString(puzzle.title);
        }
        QVERIFY(titles.size() >= 20);
    }

    void aPuzzleIsPickedSolvedByMouseAndRevealed() {
        const Puzzle first = OwnPuzzles::all().front();
        const QString title = QString::fromStdString(first.title);
        player_->press(PuzzleCommands::puzzles);
        player_->settle();
        QListWidget& tiles = player_->picker().page()->tiles();
        QVERIFY(!tiles.item(0)->text().contains(title));
        QTest::mouseClick(tiles.viewport(), Qt::LeftButton, {},
                          tiles.visualItemRect(tiles.item(0)).center());
        player_->settle();
        QVERIFY(!player_->picker().solving().page()->caption().contains(title));

        player_->fill(*first.goal);
        QVERIFY(player_->picture().isSolved && player_->says().contains(title));
        player_->stroke({{0, 0}});
        QVERIFY(player_->picture().isSolved);
        player_->press(PuzzleCommands::puzzles);
        player_->settle();
        QCOMPARE(tiles.item(0)->text(), title + "\nSolved");
    }

    void aMiniatureIsCrispWhateverThePainterSmooths() {
        Marks marks(2, 2);
        marks[Square{0, 0}] = Mark::Filled;
        QImage image(40, 40, QImage::Format_RGB32);
        QPainter painter(&image);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        paintMiniature(painter, image.rect(), marks, Qt::black, Qt::white);
        QCOMPARE(image.pixelColor(19, 19), QColor(Qt::black));
        QCOMPARE(image.pixelColor(20, 20), QColor(Qt::white));
    }

    void aRandomPuzzleHasTheChosenSize() {
        player_->press(PuzzleCommands::puzzles);
        const auto boxes = player_->picker().page()->findChildren<QSpinBox*>();
        boxes[0]->setValue(12);
        boxes[1]->setValue(7);
        player_->press(PuzzleCommands::randomPuzzle);
        QTRY_COMPARE(player_->view().puzzleScene().gridSize(), QSize(12, 7));
    }

    void nextPuzzleSkipsWhatIsSolved() {
        const auto pictures = OwnPuzzles::all();
        for (const int index : {1, 0}) {
            player_->solve(pictures[index]);
            player_->fill(*pictures[index].goal);
        }
        player_->press(PuzzleCommands::nextPuzzle);
        QTRY_COMPARE(player_->picture().clues, pictures[2].clues);
    }

    void afterAnyOtherPuzzleComesARandomOneOfItsSize() {
        const Puzzle stripe = puzzleOf(marksOf("####### ....... ......."));
        player_->solve(stripe);
        player_->press(PuzzleCommands::nextPuzzle);
        QTRY_VERIFY(player_->picture().clues != stripe.clues);
        QCOMPARE(player_->view().puzzleScene().gridSize(), QSize(7, 3));
    }

    void aDeletedDrawingDoesNotComeBack() {
        player_->draw(3, 2);
        player_->stroke({{0, 0}});
        QCOMPARE(firstTile(), "3×2\nYour drawing");
        player_->pressKey(Qt::Key_Delete);
        player_->answer("Delete");
        player_->draw(4, 4);
        QVERIFY(firstTile().endsWith("New"));
        QVERIFY(!player_->isEnabled(PuzzleCommands::deletePuzzle));
    }

    void deletingOneOfOurPicturesOnlyClearsItsProgress() {
        player_->solve(OwnPuzzles::all().front());
        player_->stroke({{0, 0}});
        QVERIFY(firstTile().endsWith("Begun"));
        player_->press(PuzzleCommands::deletePuzzle);
        player_->answer("Delete");
        player_->settle();
        QCOMPARE(player_->picker().page()->tiles().count(), std::ssize(OwnPuzzles::all()));
        player_->solve(OwnPuzzles::all().front());
        QVERIFY(player_->picture().marks.squaresWith(Mark::Filled).empty());
    }

private:
    QString firstTile() {
        player_->press(PuzzleCommands::puzzles);
        player_->settle();
        return player_->picker().page()->tiles().item(0)->text();
    }

    std::optional<Puzzler> player_;
};

FLIPSIDE_TEST(PickerTest);

} // namespace flipside::test

#include "picker_test.moc"
