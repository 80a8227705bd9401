#include "controller/desktop/nonogram/puzzle_scene_controller.h"

namespace flipside {

PuzzleSceneController::PuzzleSceneController(MainWindow& window, PuzzlePage* page,
                                             PuzzleStore& store)
    : PaintingScene(window, {}), page_(page), store_(store),
      input_(page->puzzleScene(), GridInput::Letters::XCrosses) {
    listenTo(input_);
    bindEdit(Command::ClearAll,
             [](const Marks& marks) { return Marks(marks.columns(), marks.rows()); });
    bind(Command::ZoomIn, {[this] { page_->puzzleView().zoomBy(1); }});
    bind(Command::ZoomOut, {[this] { page_->puzzleView().zoomBy(-1); }});
    bind(Command::ZoomToFit, {[this] { page_->puzzleView().zoomToFit(); }});
}

void PuzzleSceneController::open(PuzzleWork work) {
    leave();
    input_.reset();
    work_ = std::move(work);
    restart(work_.history().value());
    emit wanted();
    showCells(true);
    page_->puzzleView().resetZoom();
    emit changed();
}

void PuzzleSceneController::leave() {
    PaintingScene::leave();
    thinking_.cancel();
    save();
    emit left();
}

void PuzzleSceneController::showCells(bool isSettled) {
    thinking_.cancel();
    if (isSettled) {
        work_.follow(history());
    }
    showPuzzle(isSettled);
    if (isSettled) {
        save();
    }
}

void PuzzleSceneController::save() {
    if (!work_.steps.isEmpty()) {
        store_.save(work_);
    }
}

} // namespace flipside
