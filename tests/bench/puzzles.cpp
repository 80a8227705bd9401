#include "controller/core/nonogram/puzzle_files.h"
#include "model/nonogram/generator.h"
#include "model/nonogram/solver.h"
#include "tests/bench/bench.h"
#include "tests/support/window/puzzler.h"
#include "view/nonogram/puzzle_commands.h"

namespace flipside::bench {
namespace {

/// From each move of the mouse to the end of the frame that it causes.
void timeFrames(test::Puzzler& player, const QString& what) {
    player.press(PuzzleCommands::zoomToFit);
    player.settle();
    Random random(1);
    std::vector<double> times;
    QWindow* window = player.window().windowHandle();
    const auto at = [&](Square square) {
        return player.view().viewport()->mapTo(&player.window(), player.pointAt(square));
    };
    const auto frame = [&](const auto& act) {
        const auto start = Clock::now();
        act();
        QCoreApplication::processEvents();
        times.push_back(millisecondsSince(start));
    };
    for (int stroke = 0; stroke < 300; ++stroke) {
        const Square start{random.below(65), random.below(50)};
        const Qt::MouseButton button = stroke % 2 == 0 ? Qt::LeftButton : Qt::RightButton;
        frame([&] { QTest::mousePress(window, button, {}, at(start)); });
        for (int step = 1; step < 10; ++step) {
            frame([&] { QTest::mouseMove(window, at({start.column + step, start.row})); });
        }
        frame([&] { QTest::mouseRelease(window, button, {}, at({start.column + 9, start.row})); });
    }
    printSpread(what, times);
}

template <class Work>
double timeOf(const Work& work) {
    const auto start = Clock::now();
    work();
    return millisecondsSince(start);
}

} // namespace

void puzzles() {
    std::vector<double> times;
    for (const QFileInfo& file :
         QDir(test::sharedPath("records/nonogram")).entryInfoList({"*.non"})) {
        try {
            times.push_back(timeOf([&] { checkPuzzle(PuzzleFiles::read(file.filePath()).clues); }));
        } catch (const FileError& error) {
            std::printf("%s\n", qPrintable(error.message));
        }
    }
    if (times.empty()) {
        std::printf("The real puzzles are not here, and were not timed.\n");
    } else {
        printSpread("Reading and checking a real puzzle", times);
    }

    Random random(1);
    for (const auto& [size, count] : {std::pair{20, 500}, {maxPuzzleSize, 5}}) {
        times.resize(count);
        std::ranges::generate(times, [&, side = size] {
            return timeOf([&] { generatePicture(side, side, random); });
        });
        printSpread(QString("Generating a %1x%1 puzzle").arg(size), times);
    }
    const Clues hard = cluesOf(test::randomPicture(60, 60, 35, random));
    printSpread("Giving up on a hard 60x60 puzzle", {timeOf([&] {
                    std::printf("%s\n", checkPuzzle(hard).solutions ? "(It was decided.)"
                                                                    : "(It was undecided.)");
                })});

    test::Puzzler player;
    player.window().resize(1280, 860);
    player.solve(puzzleOf(generatePicture(75, 50, random).value()));
    timeFrames(player, "A frame while solving 75x50");
    player.draw(75, 50);
    timeFrames(player, "A frame while drawing 75x50");
}

} // namespace flipside::bench
