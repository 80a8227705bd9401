#include "controller/desktop/study/hint_controller.h"

#include "controller/core/text/study_wording.h"
#include "model/study/analyst.h"

namespace flipside {

HintController::HintController(GameController& games) : games_(games) {
    games.bind(Command::Hint,
               {[this] { ask(); }, [this] { return games_.session().turn() == Turn::Person; }});
    games.supervise(work_);
    connect(&games, &GameController::gameShown, &work_, &BackgroundWork::cancel);
}

void HintController::ask() {
    const Session& session = games_.session();
    games_.noteHelp();
    games_.announce({tr("Looking for a good move…")});
    work_.start([this, game = &session.game(), state = session.node().state](
                    const std::stop_token& stop, const BackgroundWork::Deliver& deliver) {
        deliver(
            [this, hint = Analyst(*game, stop).hint(*state)] { give(hint.best, hint.runnerUp); });
    });
}

void HintController::give(const ScoredLine& best, const std::optional<ScoredLine>& runnerUp) {
    const Session& session = games_.session();
    games_.page()->boardScene().study().change([&](StudyLayer::Marks& marks) {
        marks.suggestion = best.move().square();
        marks.verdict.reset();
    });
    games_.announce({tr("Hint: %1")
                         .arg(StudyWording::why(session.game(), session.state(), best, runnerUp,
                                                Against::AllMoves)),
                     Banner::Tone::Notice});
}

} // namespace flipside
