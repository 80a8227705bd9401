#include "controller/desktop/editor/editor_controller.h"

#include "model/records/formats.h"
#include "model/records/transcript/board_string.h"

namespace flipside {

EditorController::EditorController(GameController& games)
    : PaintingScene(games.window(), games.session().state().board()), games_(games),
      game_(&games.session().game()), page_(new EditorPage(window().commands(), &window())),
      input_(page_->boardScene()) {
    listenTo(input_);
    bindShifts(page_->boardScene());
    bindEdit(Command::Rotate, rotated<Board>);
    bindEdit(Command::Mirror, mirrored<Board>);
    bindEdit(Command::UsualStart, [this](const Board&) { return game_->start()->board(); });
    bindEdit(Command::ClearAll, [](Board board) {
        board.pieces = {};
        return board;
    });
    bind(Command::PlayPosition,
         {[this] { games_.startFrom(Board(shown())); }, [this] { return isPlayable(); }});

    bind(Command::CopyPosition,
         {[this] { copy(writeBoardString(shown()), tr("The position is on the clipboard.")); }});

    connect(page_, &EditorPage::sideChosen, this, [this](Side side) {
        edit([side](Board board) {
            board.sideToMove = side;
            return board;
        });
    });
    connect(page_, &EditorPage::tokenChosen, this, [this](std::optional<Side> token) {
        edit([token](Board board) {
            board.token = token;
            return board;
        });
    });
}

QString EditorController::title() const {
    return tr("%1: Edit Position").arg(lookOf(*game_).title());
}

QList<Command> EditorController::toolbar() const {
    using enum Command;
    return {BackToGame, Undo, Redo, ClearAll, PlayPosition};
}

void EditorController::enter() {
    const Board& inPlay = games_.session().state().board();
    const bool isNewPosition = std::exchange(takenFrom_, inPlay) != inPlay;
    const bool isSameGame = game_ == &games_.session().game();
    game_ = &games_.session().game();
    if (!isSameGame || history().states().size() == 1) {
        restart(EditHistory(inPlay));
    } else if (isNewPosition) {
        replaceDraft(inPlay);
    }
    page_->boardScene().setTurned(games_.page()->boardScene().isTurned());
    page_->offerPiecesOf(*game_, Commentary::sideNames(*game_));
    showCells(true);
}

bool EditorController::paste(const QString& text) {
    std::vector<ReadGame> found;
    readGames(text.toStdString(), {game_}, [&](ReadGame&& read, double /*progress*/) {
        found.push_back(std::move(read));
        return found.size() == 1;
    });
    if (found.size() != 1 || found[0].problem || found[0].record.game != game_ ||
        !found[0].record.moves.empty()) {
        return false;
    }
    replaceDraft(found[0].record.end()->board());
    return true;
}

void EditorController::paint(Stroke& stroke) {
    // A stroke that starts on the very piece that it would paint rubs out instead.
    const bool erases =
        stroke.button == Qt::RightButton || history().current()[stroke.start] == page_->brush();
    stroke.paintFreehand(erases ? Piece::Empty : page_->brush());
}

void EditorController::showCells(bool /*isSettled*/) {
    page_->showBoard(lookOf(*game_), shown());
    if (isPlayable()) {
        announce({tr("Click or drag to place pieces. The right button removes them.")});
    } else {
        announce({tr("Neither side can move here yet. Click or drag to place pieces."),
                  Banner::Tone::Notice});
    }
}

} // namespace flipside
