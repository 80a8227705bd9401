#include "controller/desktop/study/study_tool.h"

namespace flipside {

StudyTool::StudyTool(LiveGame& game, BoardPresenter& board) : GamePart(game, board) {
    connect(&game, &LiveGame::suspended, &work_, &BackgroundWork::cancel);
    connect(&work_, &BackgroundWork::failed, this, [&board](const QString& reason) {
        board.announce({tr("The search failed: %1").arg(reason), Banner::Tone::Warning});
    });
}

} // namespace flipside
