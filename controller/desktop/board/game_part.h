#pragma once

#include "controller/core/play/live_game.h"
#include "controller/desktop/board/board_presenter.h"
#include "controller/desktop/shell/controller.h"

namespace flipside {

/// A part of the play screen. It knows the game and the board, and no other part.
class GamePart : public Controller {
public:
    GamePart(LiveGame& game, BoardPresenter& board) : game_(game), board_(board) {}

protected:
    LiveGame& game() const { return game_; }
    const Session& session() const { return game_.session(); }
    BoardPresenter& board() const { return board_; }
    /// For dialogs and menus.
    QWidget* window() const { return board_.page().window(); }

    /// Plays for a person, who is told why if the move is refused.
    void play(Move move, bool isRepeat = false);

private:
    LiveGame& game_;
    BoardPresenter& board_;
};

} // namespace flipside
