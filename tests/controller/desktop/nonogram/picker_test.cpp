#include "controller/core/nonogram/own_pictures.h"
#include "controller/desktop/training/line_lesson_screen.h"
#include "model/nonogram/formats/non_format.h"
#include "tests/support/disk.h"
#include "tests/support/registry.h"
#include "tests/support/window/puzzler.h"
#include "view/nonogram/miniature.h"
#include "view/nonogram/puzzle_commands.h"

namespace flipside::test {

class PickerTest : public QObject {
    Q_OBJECT

private slots:
    void init() { player_.emplace(); }

    void cleanup() { player_.reset(); }

    void aPuzzleIsPickedSolvedByMouseAndRevealed() {
        const Puzzle first = ownPictures().front().puzzle;
        const QString title = QString::fromStdString(first.title);
        player_->press(PuzzleCommands::puzzles);
        player_->settle();
        TileList& tiles = player_->picker().page()->tiles();
        QVERIFY(!tiles.itemOf(0).text().contains(title));
        QTest::mouseClick(tiles.viewport(), Qt::LeftButton, {},
                          tiles.visualItemRect(&tiles.itemOf(0)).center());
        player_->settle();
        QVERIFY(!player_->picker().solving().page()->caption().contains(title));

        player_->fill(*first.goal);
        QVERIFY(player_->picture().isSolved && player_->says().contains(title));
        QCOMPARE(player_->picture().artwork, ownPictures().front().artwork);
        player_->stroke({{0, 0}});
        QVERIFY(player_->picture().isSolved);
        player_->press(PuzzleCommands::puzzles);
        player_->settle();
        QCOMPARE(tiles.itemOf(0).text(), title + "\nSolved");
    }

    void aNewcomerIsToldWhatTheNumbersMeanUntilOneIsSolved() {
        const auto pictures = ownPictures();
        firstTile();
        player_->solve(pictures[0].puzzle);
        QVERIFY(player_->says().startsWith("Each number is a block"));
        player_->press(PuzzleCommands::learnHow);
        QVERIFY(player_->isOn<LineLessonScreen>());
        player_->solve(pictures[0].puzzle);
        player_->fill(*pictures[0].puzzle.goal);
        player_->solve(pictures[1].puzzle);
        QVERIFY(player_->says().startsWith("Click or Space"));
    }

    void aMiniatureIsCrispWhateverThePainterSmooths() {
        Marks marks(2, 2);
        marks[Square{0, 0}] = Mark::Filled;
        QImage image(40, 40, QImage::Format_RGB32);
        QPainter painter(&image);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        paintMiniature(painter, image.rect(), rasterOf(marks, {blackInk}, whitePaper));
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
        const auto pictures = ownPictures();
        for (const int index : {1, 0}) {
            player_->solve(pictures[index].puzzle);
            player_->fill(*pictures[index].puzzle.goal);
        }
        player_->press(PuzzleCommands::nextPuzzle);
        QTRY_COMPARE(player_->picture().clues, pictures[2].puzzle.clues);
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
        firstTile();
        QCOMPARE(tileList().tiles().at(0).state, PuzzleTile::State::New);
        QVERIFY(!player_->isEnabled(PuzzleCommands::deletePuzzle));
    }

    void deletingOneOfOurPicturesOnlyClearsItsProgress() {
        player_->solve(ownPictures().front().puzzle);
        player_->stroke({{0, 0}});
        firstTile();
        QCOMPARE(tileList().tiles().at(0).state, PuzzleTile::State::Begun);
        player_->press(PuzzleCommands::deletePuzzle);
        player_->answer("Delete");
        player_->settle();
        QCOMPARE(player_->picker().page()->tiles().tiles().size(), ownPictures().size());
        player_->solve(ownPictures().front().puzzle);
        QVERIFY(player_->picture().marks.squaresWith(Mark::Filled).empty());
    }

    void aPuzzleThatOpensBehindTheQuestionIsLeftBeforeItIsDeleted() {
        const Puzzle puzzle = ownPictures().front().puzzle;
        player_->solve(puzzle);
        player_->stroke({{0, 0}});
        firstTile();
        player_->press(PuzzleCommands::deletePuzzle);
        player_->picker().solve(puzzle);
        QTRY_VERIFY(!player_->picker().page()->isVisible());
        player_->answer("Delete");
        player_->settle();
        QVERIFY(player_->picker().page()->isVisible());
        QCOMPARE(tileList().tiles().at(0).state, PuzzleTile::State::New);
    }

    void theFiltersNarrowTheTiles() {
        firstTile();
        QVERIFY(player_->waitForIdle());
        const auto shownAfter = [&](const QString& name, const QString& choice) {
            for (QComboBox* box : player_->picker().page()->findChildren<QComboBox*>()) {
                if (box->accessibleName() == name) {
                    box->setCurrentText(choice);
                }
            }
            std::vector<PuzzleTile> shown;
            for (int tile = 0; tile < std::ssize(tileList().tiles()); ++tile) {
                if (!tileList().itemOf(tile).isHidden()) {
                    shown.push_back(tileList().tiles()[tile]);
                }
            }
            return shown;
        };
        const auto animals = shownAfter("Pack", "Animals").size();
        const auto large = shownAfter("Size", "11 to 15").size();
        const auto left = shownAfter("Grade", "Medium");
        QVERIFY(animals > large && large > left.size() && !left.empty());
        for (const PuzzleTile& tile : left) {
            QVERIFY(tile.pack == "Animals" && tile.longestSide() > 10 &&
                    tile.grade == PuzzleGrade::Medium);
        }
        QCOMPARE(tileList().tiles().at(tileList().currentTile()).picture, left.front().picture);
        const int first = tileList().currentTile();
        player_->pressKey(Qt::Key_End);
        QVERIFY(tileList().currentTile() > first);
        player_->pressKey(Qt::Key_Home);
        QCOMPARE(tileList().currentTile(), first);
        QVERIFY(shownAfter("Progress", "Solved").empty());
        player_->pressKey(Qt::Key_Return);
        player_->settle();
        QVERIFY(player_->isOn<PickerScreen>());
    }

    void aPackIsKeptAndPlayedInItsOrder() {
        const std::array pack{puzzleOf(marksOf("## .#")), puzzleOf(marksOf("#B ..")),
                              puzzleOf(marksOf("###"))};
        QByteArray text;
        for (const Puzzle& puzzle : pack) {
            text += QByteArray::fromStdString(writeNon(puzzle)) + "====\n";
        }
        const QTemporaryDir folder;
        player_->open(putFile(folder.filePath("three.nonpack"), text));
        player_->settle();
        QCOMPARE(player_->picker().banner().text(), "Opened a pack of 3 puzzles.");
        QVERIFY(tileList().tiles().at(2).pack == "three.nonpack" &&
                tileList().itemOf(3).isHidden());
        player_->pressKey(Qt::Key_Return);
        player_->settle();
        player_->fill(*pack[0].goal);
        player_->press(PuzzleCommands::nextPuzzle);
        QTRY_COMPARE(player_->picture().clues, pack[1].clues);
    }

private:
    TileList& tileList() { return player_->picker().page()->tiles(); }

    QString firstTile() {
        player_->press(PuzzleCommands::puzzles);
        player_->settle();
        return player_->picker().page()->tiles().itemOf(0).text();
    }

    std::optional<Puzzler> player_;
};

FLIPSIDE_TEST(PickerTest);

} // namespace flipside::test

#include "picker_test.moc"
