#pragma once

#include "controller/desktop/study/analysis_tool.h"
#include "controller/desktop/study/coach_tool.h"
#include "controller/desktop/study/explorer_tool.h"
#include "controller/desktop/study/hint_tool.h"
#include "controller/desktop/study/review_tool.h"
#include "controller/desktop/study/rules_tutor.h"
#include "controller/desktop/study/variations_tool.h"
#include "controller/desktop/study/why_not_tool.h"

namespace flipside {

class SettingsStore;

/// The tools of the Study menu, and what they must agree on.
class Study : public GamePart {
    Q_OBJECT

public:
    Study(LiveGame& game, BoardPresenter& board, OpenLibrary& library, SettingsStore& settings);

    const ReviewTool& review() const { return review_; }
    bool hasPanel() const { return analysis_.isOn() || review_.isOpen() || explorer_.isOpen(); }
    /// Opens the review on the move that is on the board, and not on its story.
    void reviewMove() { review_.startAtMove(); }

signals:
    /// See ExplorerTool.
    void gamesChosen(const flipside::GameFilter& filter);

private:
    void followTools();
    void showOpening();

    const SettingsStore& settings_;
    /// First, so that whatever the others have to say takes its place.
    RulesTutor tutor_;
    CoachTool coach_;
    HintTool hint_;
    AnalysisTool analysis_;
    ReviewTool review_;
    ExplorerTool explorer_;
    VariationsTool variations_;
    WhyNotTool whyNot_;
};

} // namespace flipside
