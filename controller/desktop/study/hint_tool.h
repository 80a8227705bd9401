#pragma once

#include "controller/desktop/study/study_tool.h"

namespace flipside {

struct Hint;

/// Marks a good move on the board, and says why.
class HintTool : public StudyTool {
    Q_OBJECT

public:
    HintTool(LiveGame& game, BoardPresenter& board);

private:
    void ask();
    void give(const Hint& hint);
};

} // namespace flipside
