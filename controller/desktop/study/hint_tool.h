#pragma once

#include "controller/desktop/board/game_part.h"
#include "controller/desktop/board/hint_steps.h"

namespace flipside {

/// Hints in the game in play, where they count as help.
class HintTool : public GamePart {
public:
    HintTool(LiveGame& game, BoardPresenter& board);

    /// Whether one has been asked for in this game.
    bool wasUsed() const { return wasUsed_; }

private:
    HintSteps steps_;
    bool wasUsed_ = false;
};

} // namespace flipside
