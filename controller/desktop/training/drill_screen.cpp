#include "controller/desktop/training/drill_screen.h"

#include "controller/core/storage/settings.h"
#include "controller/core/text/study_wording.h"
#include "controller/core/text/wording.h"
#include "controller/desktop/board/commentary.h"
#include "controller/desktop/shell/shell.h"
#include "model/study/analyst.h"
#include "view/shell/shell_commands.h"
#include "view/training/drill_commands.h"

namespace flipside {

using Stage = DrillRun::Stage;

DrillScreen::DrillScreen(Shell& shell)
    : Screen(shell.window), shell_(shell), board_(window().commands(), &window()) {
    bind(ShellCommands::backToGame, {[this] { shell_.navigator.back(); }});
    const auto isOpen = [this] { return run_->stage() <= Stage::Wrong; };
    const auto goOn = [this] { advance(&DrillRun::next); };
    bind(DrillCommands::nextMistake,
         {goOn, [this, isOpen] { return !isOpen() && run_->stage() != Stage::Finished; }});
    bind(DrillCommands::skipMistake, {goOn, isOpen});
    bind(DrillCommands::showAnswer, {[this] { advance(&DrillRun::reveal); }, isOpen});
    const Binding again{
        [this] { advance(&DrillRun::askAgain); },
        [this] { return run_->stage() == Stage::Judging || run_->stage() == Stage::Wrong; }};
    bind(DrillCommands::tryAgain, again);
    bind(ShellCommands::undo, again);
    connect(&board_, &BoardPresenter::chosen, this, &DrillScreen::press);
    connect(&work_, &BackgroundWork::failed, this, [this](const QString& reason) {
        advance(&DrillRun::askAgain);
        announce({reason, Banner::Tone::Warning});
    });
}

void DrillScreen::begin(std::vector<Drill> drills, Script script) {
    run_.emplace(std::move(drills));
    script_ = std::move(script);
    emit wanted();
}

QList<Command> DrillScreen::toolbar() const {
    return {ShellCommands::backToGame, DrillCommands::tryAgain, DrillCommands::showAnswer,
            run_->stage() <= Stage::Wrong ? DrillCommands::skipMistake
                                          : DrillCommands::nextMistake};
}

void DrillScreen::enter() {

    board_.scene().setTurned(shell_.isBoardTurned);
    board_.input().reset();
    advance([](DrillRun&) {});
}

void DrillScreen::advance(const std::function<void(DrillRun&)>& step) {
    work_.cancel();
    step(*run_);
    board_.show(run_->session(), announcement());
    board_.scene().setLegalMovesShown(shell_.settings.get().showMoves &&
                                      run_->stage() == Stage::Asking);
    board_.mark([this](StudyLayer::Marks& shown) { shown = marks(); });
    if (run_->stage() == Stage::Asking) {
        board_.scene().markRefused(run_->drill().solution.played.move().square());
    } else {
        showNobodysTurn();
    }
    emit changed();
}

void DrillScreen::showNobodysTurn() {
    for (const Side side : bothSides) {
        PlayerCard::Content card = board_.page().card(side).content();
        card.status = Commentary::restingStatus(run_->session(), side);
        card.isActive = false;
        board_.page().card(side).setContent(card);
    }
}

void DrillScreen::press(Square square, bool isRepeat) {
    if (run_->stage() == Stage::Wrong && !isRepeat) {
        advance(&DrillRun::askAgain);
        return;
    }
    if (run_->stage() != Stage::Asking || isRepeat) {
        return;
    }
    if (const auto refusal = run_->question()->refusal(square)) {
        board_.refuse(square, *refusal);
        return;
    }
    advance([square](DrillRun& run) { run.tryMove(square); });
    work_.start([this, game = &run_->session().game(), state = run_->question(),
                 square](const std::stop_token& stop, const BackgroundWork::Deliver& deliver) {
        deliver([this, appraisal = Analyst(*game, stop).appraise(*state, square)] {
            advance([&](DrillRun& run) { run.judge(appraisal); });
        });
    });
}

StudyLayer::Marks DrillScreen::marks() const {
    constexpr std::size_t movesToRefute = 3;
    StudyLayer::Marks marks;
    if (run_->stage() == Stage::Revealed) {
        marks.suggestion = run_->drill().solution.best().move().square();
    }
    if (run_->stage() == Stage::Wrong || run_->stage() == Stage::Solved) {
        marks.verdict = verdictOn(run_->session().game(), *run_->question(), run_->attempt());
    }
    if (run_->stage() == Stage::Wrong) {
        const std::vector<Move>& line = run_->attempt().played.moves;
        marks.line.assign(line.begin() + 1, line.end());
        marks.line.resize(std::min(marks.line.size(), movesToRefute));
    }
    return marks;
}

Announcement DrillScreen::announcement() const {
    using enum Banner::Tone;
    const Game& game = run_->session().game();
    const Appraisal& original = run_->drill().solution;
    const auto verdict = [&] {
        return StudyWording::verdict(game, *run_->question(), run_->attempt());
    };
    const QString tally = tr("Solved %1 of %2.").arg(run_->solved()).arg(run_->count());
    switch (run_->stage()) {
    case Stage::Asking:
        return {script_.question(*run_)};
    case Stage::Judging:
        return {tr("Checking your move…")};
    case Stage::Wrong:
        return {verdict(), Warning, {DrillCommands::tryAgain}};
    case Stage::Solved:
        return {verdict() + ' ' + tally, Result, {DrillCommands::nextMistake}};
    case Stage::Revealed:
        return {tr("The answer: %1").arg(Wording::move(original.best().move())),
                Notice,
                {DrillCommands::nextMistake}};
    case Stage::Finished:
        return {tr("That was the last one. %1").arg(tally), Result, {ShellCommands::backToGame}};
    }
    Q_UNREACHABLE();
}

} // namespace flipside
