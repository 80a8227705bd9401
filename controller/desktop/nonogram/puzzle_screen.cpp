#include "controller/desktop/nonogram/puzzle_screen.h"

#include "controller/core/storage/work_store.h"
#include "view/common/painting_commands.h"
#include "view/nonogram/puzzle_commands.h"

namespace flipside {

PuzzleScreen::PuzzleScreen(MainWindow& window, PuzzlePage* page, WorkStore& store)
    : PaintingScreen(window, {}), page_(page), store_(store),
      input_(page->puzzleScene(), GridInput::Letters::XCrosses) {
    listenTo(input_);
    bindEdit(PaintingCommands::clearAll,
             [](const Marks& marks) { return Marks(marks.columns(), marks.rows()); });
    bind(PuzzleCommands::zoomIn, {[this] { page_->puzzleView().zoomBy(1); }});
    bind(PuzzleCommands::zoomOut, {[this] { page_->puzzleView().zoomBy(-1); }});
    bind(PuzzleCommands::zoomToFit, {[this] { page_->puzzleView().zoomToFit(); }});
}

void PuzzleScreen::open(PuzzleWork work) {
    leave();
    input_.reset();
    saved_ = work_ = std::move(work);
    restart(work_.history().value());
    emit wanted();
    showCells(true);
    page_->puzzleView().resetZoom();
    emit changed();
}

void PuzzleScreen::leave() {
    PaintingScreen::leave();
    thinking_.cancel();
    save();
    emit left();
}

void PuzzleScreen::showCells(bool isSettled) {
    thinking_.cancel();
    if (isSettled) {
        work_.follow(history());
    }
    showPuzzle(isSettled);
    if (isSettled) {
        save();
    }
}

void PuzzleScreen::save() {
    if (!work_.steps.isEmpty() && (!work_.hasSameMarks(saved_) || work_.time != saved_.time)) {
        store_.savePuzzle(work_);
        saved_ = work_;
    }
}

} // namespace flipside
