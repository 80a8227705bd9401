#include "controller/desktop/study/explorer_controller.h"

#include "controller/core/text/wording.h"

namespace flipside {

ExplorerController::ExplorerController(GameController& games, OpenController& opener)
    : games_(games), opener_(opener) {
    games.bind(Command::Explorer, {[this] { setOpen(!isOpen_); },
                                   [this] { return games_.session().game().facts().hasOpenings; },
                                   [this] { return isOpen_; }});
    games.supervise(work_);
    connect(&games, &GameController::gameShown, this, &ExplorerController::lookUp);
    connect(&opener.collection(), &OpenCollection::changed, this, &ExplorerController::lookUp);
}

void ExplorerController::setOpen(bool isOpen) {
    if (std::exchange(isOpen_, isOpen) == isOpen) {
        return;
    }
    if (!panel_) {
        panel_ = new ExplorerPanel;
        connect(panel_, &StudyPanel::closed, this, [this] { setOpen(false); });
        connect(panel_, &ExplorerPanel::moveChosen, this, [this](Move move) { games_.play(move); });
        connect(panel_, &ExplorerPanel::gamesChosen, this, [this](const std::vector<int>& places) {
            opener_.listOnly(places, games_.session().state().board().count(Piece::Empty));
        });
    }
    if (isOpen) {
        emit opened();
    }
    games_.page()->setPanelShown(panel_, isOpen);
    lookUp();
    emit games_.changed();
}

void ExplorerController::lookUp() {
    work_.cancel();
    const Session& session = games_.session();
    if (!isOpen_ || !session.game().facts().hasOpenings) {
        setOpen(false);
        return;
    }
    const Collection collection = opener_.collection().games();
    if (collection.empty()) {
        panel_->showMessage(tr("Open a file or a folder of games, or My Games, from the File menu "
                               "to see what was played here."));
        return;
    }
    if (session.state().mustPass()) {
        panel_->showMessage(Wording::side(session.game(), session.state().sideToMove()) + ": " +
                            Wording::move(Move::pass()));
        return;
    }
    games_.noteHelp();
    panel_->showMessage({});
    work_.start([this, collection, board = session.state().board(),
                 mover = Wording::side(session.game(), session.state().sideToMove())](
                    const std::stop_token& stop, const BackgroundWork::Deliver& deliver) {
        deliver([this, mover, found = explore(collection, board, stop)] {
            panel_->showContinuations(found, mover, opener_.collection().name());
        });
    });
}

} // namespace flipside
