#pragma once

#include "controller/desktop/board/game_part.h"

namespace flipside {

/// Turns clicks on the board and the move list, and the commands of the Move menu, into calls on
/// the game.
class MoveControls : public GamePart {
public:
    MoveControls(LiveGame& game, BoardPresenter& board);

private:
    void choose(Square square, bool isRepeat);
    void bindTurnCommands();
    void bindBrowsingCommands();
};

} // namespace flipside
