#include "controller/desktop/study/analysis_controller.h"

#include "model/study/analyst.h"

namespace flipside {

using namespace std::chrono_literals;

AnalysisController::AnalysisController(GameController& games) : games_(games) {
    games.bind(Command::Analysis, {[this] { switchTo(!isOn_); }, {}, [this] { return isOn_; }});
    games.supervise(work_);
    connect(&games, &GameController::gameShown, this, &AnalysisController::restart);
}

void AnalysisController::switchTo(bool isOn) {
    if (!panel_) {
        panel_ = new AnalysisPanel(layer());
        connect(panel_, &StudyPanel::closed, this, [this] { switchTo(false); });
    }
    isOn_ = isOn;
    games_.page()->setPanelShown(panel_, isOn);
    layer().change([](StudyLayer::Marks& marks) { marks.scores.clear(); });
    restart();
    emit games_.changed();
}

void AnalysisController::restart() {
    const Session& session = games_.session();
    work_.cancel();
    if (!isOn_ || session.state().isOver()) {
        return;
    }
    games_.noteHelp();
    // The opponent needs the cores, and a window that is left open must not spin for ever.
    const std::chrono::milliseconds effort = session.turn() == Turn::Computer ? 3ms : 60s;
    work_.start([this, game = &session.game(), state = session.node().state,
                 effort](const std::stop_token& stop, const BackgroundWork::Deliver& deliver) {
        Analyst(*game, stop).analyse(*state, effort, [&](const Analyst::Scores& scores) {
            deliver([this, scores] {
                layer().change([&](StudyLayer::Marks& marks) { marks.scores = scores; });
            });
        });
    });
}

} // namespace flipside
