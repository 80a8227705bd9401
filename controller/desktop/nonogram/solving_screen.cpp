#include "controller/desktop/nonogram/solving_screen.h"

#include "view/common/figures.h"
#include "view/common/painting_commands.h"
#include "view/nonogram/puzzle_commands.h"
#include "view/shell/shell_commands.h"

namespace flipside {

SolvingScreen::SolvingScreen(MainWindow& window, WorkStore& store)
    : SolvingScreen(window, new SolvingPage(window.commands(), &window), store) {}

SolvingScreen::SolvingScreen(MainWindow& window, SolvingPage* page, WorkStore& store)
    : PuzzleScreen(window, page, store), page_(page) {
    bind(ShellCommands::hint, {[this] { askForHint(); }, [this] { return !isSolved(); }});
    clock_.setInterval(std::chrono::seconds(1));
    clock_.setTimerType(Qt::PreciseTimer);
    connect(&clock_, &QTimer::timeout, this, &SolvingScreen::tick);
}

QList<Command> SolvingScreen::toolbar() const {
    return {isTrial() ? PuzzleCommands::backToDrawing : PuzzleCommands::puzzles,
            ShellCommands::undo, ShellCommands::redo, PaintingCommands::clearAll,
            ShellCommands::hint};
}

bool SolvingScreen::isTrial() const {
    const auto back = bindings().find(PuzzleCommands::backToDrawing);
    return back != bindings().end() && back->second.isEnabled();
}

void SolvingScreen::leave() {
    PuzzleScreen::leave();
    clock_.stop();
}

void SolvingScreen::paint(Stroke& stroke) {
    // A stray click must not spoil the finished picture.
    if (isSolved()) {
        return;
    }
    hasPainted_ = true;
    stroke.draft = afterDrag(history().current(), stroke.start, stroke.end,
                             stroke.button == Qt::LeftButton ? Mark::Filled : Mark::Crossed);
}

PuzzlePicture SolvingScreen::picture() const {
    const Clues& clues = work().puzzle.clues;
    PuzzlePicture result{.clues = clues,
                         .marks = shown(),
                         .facts = solveLines(clues, shown()),
                         .isSolved = isSolved()};
    if (stroke() && !result.isSolved) {
        result.drag = {stroke()->start, straightened(stroke()->start, stroke()->end)};
    }
    return result;
}

QString SolvingScreen::caption() const {
    const Puzzle& puzzle = work().puzzle;
    QStringList lines{tr("%1×%2").arg(shown().columns()).arg(shown().rows())};
    if (isSolved() && !puzzle.title.empty()) {
        lines.prepend(Figures::line(puzzle.title));
    }
    if (!puzzle.author.empty()) {
        lines << tr("by %1").arg(Figures::line(puzzle.author));
    }
    return lines.join('\n');
}

QString SolvingScreen::time() const {
    return Figures::time(
        std::chrono::seconds(isSolved() ? work().time.secondsToWin : work().time.seconds));
}

void SolvingScreen::keepTime() {
    const bool wasPainted = std::exchange(hasPainted_, false);
    if (isSolved()) {
        clock_.stop();
        ownWork().time.noteSolved(wasPainted);
    } else if (!clock_.isActive()) {
        ownWork().time.resume(history(), work().puzzle.clues);
        clock_.start();
    }
}

void SolvingScreen::showPuzzle(bool isSettled) {
    page_->showPuzzle(picture());
    if (!isSettled) {
        return;
    }
    keepTime();
    page_->showCaption(caption());
    page_->showTime(time());
    if (isSolved()) {

        const QString name = Figures::line(work().puzzle.title);
        announce({name.isEmpty() ? tr("Solved in %1.").arg(time())
                                 : tr("Solved in %1. It is “%2”.").arg(time(), name),
                  Banner::Tone::Result,
                  {isTrial() ? PuzzleCommands::backToDrawing : PuzzleCommands::nextPuzzle}});
        return;
    }
    announce({tr("Click or Space fills; right click or X crosses. Drag along a row or a column."),
              Banner::Tone::Plain,
              work().steps.isEmpty() ? QList<Command>{ShellCommands::rules} : QList<Command>()});
}

void SolvingScreen::tick() {
    constexpr int secondsBetweenSaves = 5;
    // Time spent in another window is not time spent on the puzzle.
    if (!window().isActiveWindow()) {
        return;
    }
    if (++ownWork().time.seconds % secondsBetweenSaves == 0) {
        save();
    }
    page_->showTime(time());
}

void SolvingScreen::askForHint() {
    announce({tr("Looking for a hint…")});
    thinking().start([this, clues = work().puzzle.clues, marks = shown()](
                         const std::stop_token& stop, const BackgroundWork::Deliver& deliver) {
        deliver([this, hint = findHint(clues, marks, stop)] { showHint(hint); });
    });
}

void SolvingScreen::showHint(const PuzzleHint& hint) {
    PuzzlePicture hinted = picture();
    hinted.hintedLine = hint.line;
    hinted.hintedSquare = hint.square;
    hinted.hintsAtMistake = hint.kind == PuzzleHint::Kind::WrongMark;
    page_->showPuzzle(std::move(hinted));
    announce({wordsFor(hint), Banner::Tone::Notice});
}

QString SolvingScreen::wordsFor(const PuzzleHint& hint) const {
    using enum PuzzleHint::Kind;
    const QString line =
        !hint.line ? QString()
                   : (hint.line->isRow ? tr("row %1") : tr("column %1")).arg(hint.line->index + 1);
    const QString cell =
        !hint.square
            ? QString()
            : tr("row %1, column %2").arg(hint.square->row + 1).arg(hint.square->column + 1);
    const bool isFilled = hint.mark == Mark::Filled;
    switch (hint.kind) {
    case WrongMark:
        return (isFilled ? tr("The cell at %1 should not be filled.")
                         : tr("The cell at %1 should not be crossed."))
            .arg(cell);
    case WrongLine:
        return tr("The marks in %1 do not fit its clue.").arg(line);
    case DeadEnd:
        return tr("These marks cannot all be right together. Undo some of them.");
    case LineLogic:
        if (work().puzzle.clues[*hint.line].empty()) {
            return tr("Look at %1: its clue is 0, so all of it can be crossed.").arg(line);
        }
        return (isFilled ? tr("Look at %1: however its blocks lie, the outlined cell is filled.")
                         : tr("Look at %1: however its blocks lie, the outlined cell is empty."))
            .arg(line);
    case DeepLogic:
        return (isFilled ? tr("No single line gives a cell now, but the one at %1 must be filled.")
                         : tr("No single line gives a cell now, but the one at %1 must be empty."))
            .arg(cell);
    case FreeChoice:
        return (isFilled
                    ? tr("This puzzle has several solutions. One of them fills the cell at %1.")
                    : tr("This puzzle has several solutions. One of them leaves the cell at %1 "
                         "empty."))
            .arg(cell);
    case NoSolution:
        return tr("This puzzle has no solution: its clues contradict each other.");
    case Undecided:
        return tr("No line gives a cell now, and the rest is too hard to work out.");
    }
    Q_UNREACHABLE();
}

} // namespace flipside
