#include "controller/desktop/study/hint_tool.h"

#include "controller/core/text/coach_wording.h"
#include "model/study/analyst.h"
#include "view/shell/shell_commands.h"

namespace flipside {

HintTool::HintTool(LiveGame& game, BoardPresenter& board) : StudyTool(game, board) {
    bind(ShellCommands::hint,
         {[this] { ask(); }, [this] { return session().turn() == Turn::Person; }});
    connect(&board, &BoardPresenter::shown, &work(), &BackgroundWork::cancel);
}

void HintTool::ask() {
    game().noteHelp();
    board().announce({tr("Looking for a good move…")});
    work().start([this, rules = &session().game(), state = session().node().state](
                     const std::stop_token& stop, const BackgroundWork::Deliver& deliver) {
        deliver([this, hint = Analyst(*rules, stop).hint(*state)] { give(hint); });
    });
}

void HintTool::give(const Hint& hint) {
    board().mark([&](StudyLayer::Marks& marks) {
        marks.suggestion = hint.best.move().square();
        marks.verdict.reset();
    });
    board().announce(
        {tr("Hint: %1").arg(CoachWording::answer(session().game(), session().state(), hint)),
         Banner::Tone::Notice});
}

} // namespace flipside
