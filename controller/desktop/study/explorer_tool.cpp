#include "controller/desktop/study/explorer_tool.h"

#include "controller/core/text/wording.h"
#include "view/study/study_commands.h"

namespace flipside {

ExplorerTool::ExplorerTool(LiveGame& game, BoardPresenter& board, const OpenCollection& collection)
    : StudyTool(game, board), collection_(collection) {
    bind(StudyCommands::explorer,
         {[this] { setOpen(!isOpen_); }, [this] { return session().game().facts().hasOpenings; },
          [this] { return isOpen_; }});
    connect(&board, &BoardPresenter::shown, this, &ExplorerTool::lookUp);
    connect(&collection, &OpenCollection::changed, this, &ExplorerTool::lookUp);
}

void ExplorerTool::setOpen(bool isOpen) {
    if (std::exchange(isOpen_, isOpen) == isOpen) {
        return;
    }
    if (!panel_) {
        panel_ = new ExplorerPanel;
        connect(panel_, &StudyPanel::closed, this, [this] { setOpen(false); });
        connect(panel_, &ExplorerPanel::moveChosen, this, [this](Move move) { play(move); });
        connect(panel_, &ExplorerPanel::gamesChosen, this, [this](const std::vector<int>& places) {
            emit gamesChosen(places, session().state().board().count(Piece::Empty));
        });
    }
    if (isOpen) {
        emit opened();
    }
    board().page().setPanelShown(panel_, isOpen);
    lookUp();
    emit changed();
}

void ExplorerTool::lookUp() {
    work().cancel();
    if (!isOpen_ || !session().game().facts().hasOpenings) {
        setOpen(false);
        return;
    }
    const Collection collection = collection_.games();
    if (collection.empty()) {
        panel_->showMessage(tr("Open a file or a folder of games, or My Games, from the File menu "
                               "to see what was played here."));
        return;
    }
    if (session().state().mustPass()) {
        panel_->showMessage(Wording::side(session().game(), session().state().sideToMove()) + ": " +
                            Wording::move(Move::pass()));
        return;
    }
    game().noteHelp();
    panel_->showMessage({});
    work().start([this, collection, position = session().state().board(),
                  mover = Wording::side(session().game(), session().state().sideToMove())](
                     const std::stop_token& stop, const BackgroundWork::Deliver& deliver) {
        deliver([this, mover, found = explore(collection, position, stop)] {
            panel_->showContinuations(found, mover, collection_.name());
        });
    });
}

} // namespace flipside
