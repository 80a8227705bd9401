#pragma once

#include "controller/desktop/study/study_tool.h"
#include "view/study/analysis_panel.h"

namespace flipside {

/// While it is switched on, keeps a deepening score on every legal square.
class AnalysisTool : public StudyTool {
    Q_OBJECT

public:
    AnalysisTool(LiveGame& game, BoardPresenter& board);

    bool isOn() const { return isOn_; }

private:
    void switchTo(bool isOn);
    void restart();

    AnalysisPanel* panel_ = nullptr;
    bool isOn_ = false;
};

} // namespace flipside
