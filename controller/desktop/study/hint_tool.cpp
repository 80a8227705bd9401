#include "controller/desktop/study/hint_tool.h"

namespace flipside {

HintTool::HintTool(LiveGame& game, BoardPresenter& board)
    : GamePart(game, board),
      steps_(board, [this] { return session().turn() == Turn::Person ? &session() : nullptr; }) {
    adopt(steps_);
    connect(&steps_, &HintSteps::asked, this, [this, &game] {
        game.noteHelp();
        wasUsed_ = true;
        emit changed();
    });
    connect(&game, &LiveGame::suspended, &steps_, &HintSteps::cancel);
    connect(&game, &LiveGame::replaced, this, [this] { wasUsed_ = false; });
}

} // namespace flipside
