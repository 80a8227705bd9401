#pragma once

#include "controller/desktop/study/analysis_controller.h"
#include "controller/desktop/study/explorer_controller.h"
#include "controller/desktop/study/hint_controller.h"
#include "controller/desktop/study/review_controller.h"
#include "controller/desktop/study/variations_controller.h"

namespace flipside {

/// The tools of the Study menu, and what they must agree on.
class Study : public QObject {
public:
    Study(GameController& games, OpenController& opener, SettingsStore& settings);

    const ReviewController& review() const { return review_; }
    /// Whether no tool's thread is busy.
    bool isIdle() const {
        return hint_.isIdle() && analysis_.isIdle() && review_.isIdle() && explorer_.isIdle();
    }

private:
    void showOpening();

    GameController& games_;
    const SettingsStore& settings_;
    HintController hint_;
    AnalysisController analysis_;
    ReviewController review_;
    ExplorerController explorer_;
    VariationsController variations_;
};

} // namespace flipside
