#include "controller/desktop/study/analysis_tool.h"

#include "model/study/analyst.h"
#include "view/common/accessibility.h"
#include "view/study/study_commands.h"

namespace flipside {

using namespace std::chrono_literals;

AnalysisTool::AnalysisTool(LiveGame& game, BoardPresenter& board) : StudyTool(game, board) {
    bind(StudyCommands::analysis, {[this] { switchTo(!isOn_); }, {}, [this] { return isOn_; }});
    connect(&board, &BoardPresenter::shown, this, &AnalysisTool::restart);
}

void AnalysisTool::switchTo(bool isOn) {
    if (!panel_) {
        panel_ = new AnalysisPanel(board().scene().study());
        connect(panel_, &StudyPanel::closed, this, [this] { switchTo(false); });
    }
    isOn_ = isOn;
    board().page().setPanelShown(panel_, isOn);
    board().mark([](StudyLayer::Marks& marks) { marks.scores.clear(); });
    restart();
    sayAloud(board().page(), isOn ? tr("Analysis is on. Go to a legal square to hear its score.")
                                  : tr("Analysis is off."));
    emit changed();
}

void AnalysisTool::restart() {
    work().cancel();
    if (!isOn_ || session().state().isOver()) {
        return;
    }
    game().noteHelp();
    // The opponent needs the cores, and a window that is left open must not spin for ever.
    const std::chrono::milliseconds effort = session().turn() == Turn::Computer ? 3ms : 60s;
    work().start([this, rules = &session().game(), state = session().node().state,
                  effort](const std::stop_token& stop, const BackgroundWork::Deliver& deliver) {
        Analyst(*rules, stop).analyse(*state, effort, [&](const Analyst::Scores& scores) {
            deliver([this, scores] {
                board().mark([&](StudyLayer::Marks& marks) { marks.scores = scores; });
            });
        });
    });
}

} // namespace flipside
