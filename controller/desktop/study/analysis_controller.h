#pragma once

#include "controller/desktop/play/game_controller.h"
#include "view/study/analysis_panel.h"

namespace flipside {

/// While it is switched on, keeps a deepening score on every legal square.
class AnalysisController : public QObject {
    Q_OBJECT

public:
    explicit AnalysisController(GameController& games);

    bool isOn() const { return isOn_; }
    bool isIdle() const { return work_.isIdle(); }

private:
    void switchTo(bool isOn);
    void restart();
    StudyLayer& layer() { return games_.page()->boardScene().study(); }

    GameController& games_;
    AnalysisPanel* panel_ = nullptr;
    bool isOn_ = false;
    BackgroundWork work_;
};

} // namespace flipside
