#include "controller/desktop/board/hint_steps.h"

#include "controller/core/text/coach_wording.h"
#include "view/shell/shell_commands.h"
#include "view/study/coach_commands.h"

namespace flipside {

HintSteps::HintSteps(BoardPresenter& board, std::function<const Session*()> question)
    : board_(board), question_(std::move(question)) {
    for (const Command command :
         {ShellCommands::hint, CoachCommands::hintArea, CoachCommands::hintMove}) {
        bind(command, {[this] { ask(); }, [this] { return question_() != nullptr; }});
    }
    connect(&board, &BoardPresenter::shown, this, &HintSteps::cancel);
    connect(&work_, &BackgroundWork::failed, this, [this](const QString& reason) {
        cancel();
        board_.announce({tr("The search failed: %1").arg(reason), Banner::Tone::Warning});
    });
}

void HintSteps::cancel() {
    work_.cancel();
    step_ = Step::None;
    hint_.reset();
}

void HintSteps::ask() {
    emit asked();
    board_.explainer().returnToPosition();
    if (hint_) {
        step_ = step_ == Step::Idea ? Step::Area : Step::Move;
        give();
        return;
    }
    // An impatient second press must not give away more than was meant.
    if (std::exchange(step_, Step::Idea) != Step::None) {
        return;
    }
    board_.announce({tr("Looking for a good move…")});
    const Session& session = *question_();
    work_.start([this, game = &session.game(), state = session.node().state](
                    const std::stop_token& stop, const BackgroundWork::Deliver& deliver) {
        deliver([this, hint = Analyst(*game, stop).hint(*state)] {
            hint_ = hint;
            give();
        });
    });
}

void HintSteps::give() {
    const Session& session = *question_();
    const Game& game = session.game();
    Comparison comparison{&game, session.node().state};
    if (hint_->explanation) {
        comparison = Comparison::of(game, comparison.before, *hint_->explanation);
    }
    Announcement said{
        CoachWording::nudge(game, *hint_), Banner::Tone::Notice, {CoachCommands::hintArea}};
    Spotlight idea;
    if (step_ == Step::Move) {
        said = {CoachWording::answer(game, session.state(), *hint_), Banner::Tone::Notice};
        if (comparison.better) {
            idea = {comparison.better->area, comparison.better->keys - hint_->best.move().square()};
        } else {
            comparison = JudgedMove{&game, comparison.before, {hint_->best}}.comparison();
        }
    } else {
        comparison.worse = comparison.better = std::nullopt;
    }
    if (step_ == Step::Area) {
        said.text = tr("The move is in the marked area. %1").arg(said.text);
        said.offers = {CoachCommands::hintMove};
        idea.area = hint_->area;
    }
    said.text = tr("Hint: %1").arg(said.text);
    board_.mark([&](StudyLayer::Marks& marks) {
        marks.verdict.reset();
        marks.suggestion =
            step_ == Step::Move ? std::optional(hint_->best.move().square()) : std::nullopt;
    });
    board_.explainer().returnToPosition();
    board_.explainer().explain(comparison, idea, said);
}

} // namespace flipside
