#include "controller/desktop/training/drill_screen.h"

#include "controller/core/storage/settings.h"
#include "controller/core/text/coach_wording.h"
#include "controller/core/text/drill_wording.h"
#include "controller/core/text/wording.h"
#include "controller/desktop/board/commentary.h"
#include "controller/desktop/shell/launch.h"
#include "controller/desktop/shell/shell.h"
#include "controller/desktop/study/glossary.h"
#include "controller/desktop/training/trainer.h"
#include "view/common/icons.h"
#include "view/shell/shell_commands.h"
#include "view/training/drill_commands.h"

namespace flipside {

using Stage = DrillRun::Stage;

DrillScreen::DrillScreen(Shell& shell)
    : Screen(shell.window), shell_(shell), board_(window().commands(), &window()),
      panel_(new DrillPanel(window().commands(), &board_.page())),
      hints_(board_,
             [this] { return run_->stage() == Stage::Asking ? &run_->session() : nullptr; }),
      aids_(board_, shell.settings) {
    panel_->hide();
    adopt(hints_);
    adopt(aids_);
    adopt(board_.explainer());
    board_.explainer().borrowBrowsingKeys(*this);
    banner().setRoomy(true);
    shell.glossary.serve(*this, board_);
    bindCommands();
    trainer::bindSittingCommands(shell, *this);
    connect(&hints_, &HintSteps::asked, this, [this] {
        run_->noteHint();
        script_->noteHint(*run_);
        const Question& question = run_->question();
        hints_.setSource(
            {[question](const std::stop_token& stop) { return hintFor(question, stop); },
             isAboutRules(question.goal) ? DrillWording::rule(question) : QString()});
    });
    connect(&board_, &BoardPresenter::chosen, this, &DrillScreen::press);
    // Whoever takes a line in hand is left to it.
    connect(&board_.explainer(), &Explainer::turnedAway, this, [this] {
        if (run_->stage() == Stage::Wrong) {
            pause_.stop();
        }
    });
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, [this] { std::exchange(afterPause_, {})(); });
    connect(&work_, &BackgroundWork::failed, this, [this](const QString& reason) {
        advance(&DrillRun::askAgain);
        board_.announce({reason, Banner::Tone::Warning});
    });
}

void DrillScreen::bindCommands() {
    const auto isOpen = [this] { return run_->isOpen(); };
    bind(DrillCommands::next,
         {[this] { goOn(); },
          [this] { return !run_->isOpen() && run_->stage() != Stage::Finished; }});
    bind(DrillCommands::skip, {[this] { goOn(); }, isOpen});
    bind(DrillCommands::showAnswer,
         {[this] { advance(&DrillRun::reveal); },
          [this] { return run_->isOpen() && run_->stage() != Stage::Replying; }});
    const Binding again{
        [this] { advance(&DrillRun::askAgain); },
        [this] { return run_->stage() == Stage::Judging || run_->stage() == Stage::Wrong; }};
    bind(DrillCommands::tryAgain, again);
    bind(ShellCommands::undo, again);
    bind(DrillCommands::retryMore,
         {[this] { begin(script_->sequel()); },
          [this] { return run_->stage() == Stage::Finished && script_->sequel(); }});
}

void DrillScreen::begin(std::shared_ptr<DrillScript> script) {
    script_ = std::move(script);
    run_.emplace(script_->firstDrills());
    objection_.reset();
    if (isShown()) {
        showRun();
    }
    emit wanted();
}

void DrillScreen::goOn() {
    objection_.reset();
    if (run_->number() == run_->count()) {
        if (auto drill = script_->anotherDrill()) {
            run_->append(std::move(*drill));
        }
    }
    run_->next();
    showRun();
}

QList<Command> DrillScreen::toolbar() const {
    return {script_->back(), DrillCommands::tryAgain, ShellCommands::hint,
            DrillCommands::showAnswer, run_->isOpen() ? DrillCommands::skip : DrillCommands::next};
}

void DrillScreen::leave() {
    work_.cancel();
    pause_.stop();
    hints_.cancel();
}

void DrillScreen::enter() {
    shell_.isAwayFromTraining = false;
    board_.scene().setTurned(shell_.isBoardTurned);
    board_.input().reset();
    if (run_->stage() == Stage::Judging) {
        run_->askAgain();
    }
    showRun();
}

Screen::Handover DrillScreen::handOver() const {
    return [script = script_, run = *run_](Shell& next) {
        auto& screen = next.navigator.screen<DrillScreen>();
        screen.script_ = script;
        screen.run_ = run;
        next.navigator.show(screen);
    };
}

void DrillScreen::advance(const std::function<void(DrillRun&)>& step) {
    const bool wasGraded = run_->grade().has_value();
    step(*run_);
    if (!wasGraded && run_->grade()) {
        script_->noteGrade(*run_);
    }
    showRun();
}

void DrillScreen::after(std::chrono::milliseconds pause, std::function<void()> step) {
    afterPause_ = std::move(step);
    pause_.start(pause);
}

void DrillScreen::showRun() {
    work_.cancel();
    pause_.stop();
    const auto content = script_->panel(*run_);
    panel_->setContent(content.value_or(DrillPanel::Content()));
    page()->replaceMoves(content ? panel_ : nullptr);
    board_.show(run_->session(), announcement());
    board_.scene().setLegalMovesShown(false);
    showCards();
    switch (run_->stage()) {
    case Stage::Asking:
        ask();
        break;
    case Stage::Replying:
        after(shell_.launch.pacing.move, [this] { advance(&DrillRun::reply); });
        break;
    case Stage::Wrong:
        explainWrongMove();
        break;
    case Stage::Solved:
        explainRightMove();
        break;
    case Stage::Revealed:
        explainAnswer();
        break;
    case Stage::Showing:
        illustrate();
        break;
    default:
        break;
    }
    emit changed();
}

void DrillScreen::showCards() {
    const bool isAsking = run_->stage() == Stage::Asking;
    const bool isTask = !panel_->isHidden() && !run_->drill().illustration;
    for (const Side side : bothSides) {
        PlayerCard::Content card = page()->card(side).content();
        if (!isAsking) {
            card.status = Commentary::restingStatus(run_->session(), side);
            card.isActive = false;
        }
        if (isTask) {
            const bool isPlayer = side == run_->player();
            card.name = isPlayer ? tr("You") : tr("Coach");
            card.face = faceIcon(isPlayer ? "person" : "owl");
            card.status = Wording::side(*run_->drill().game, side);
        }
        page()->card(side).setContent(card);
    }
}

void DrillScreen::press(Square square, bool isRepeat) {
    if (isRepeat) {
        return;
    }
    const bool isShownAnswer =
        run_->stage() == Stage::Revealed && run_->question().answers.front() == Move(square);
    if (run_->stage() == Stage::Wrong) {
        advance(&DrillRun::askAgain);
    } else if (run_->stage() == Stage::Showing) {
        goOn();
    } else if (run_->stage() != Stage::Asking && !isShownAnswer) {
        return;
    } else if (const auto refusal = run_->question().position->refusal(square)) {
        board_.scene().markRefused(square);
        const bool isFirstLesson = run_->drill().goal == Goal::AnyMove &&
                                   run_->session().state().board()[square] == Piece::Empty;
        const QString cause = isFirstLesson
                                  ? tr("%1 traps nothing.").arg(Wording::move(square))
                                  : Commentary::refusal(run_->session().game(), square, *refusal);
        board_.announce({cause + ' ' + question(), Banner::Tone::Warning});
    } else {
        tryMove(square);
    }
}

void DrillScreen::tryMove(Square square) {
    objection_.reset();
    advance([square](DrillRun& run) { run.tryMove(square); });
    work_.start([this, question = run_->question(),
                 square](const std::stop_token& stop, const BackgroundWork::Deliver& deliver) {
        deliver([this, attempt = judgeAttempt(question, square, stop)] {
            advance([&](DrillRun& run) { run.judge(attempt); });
        });
    });
}

void DrillScreen::ask() {
    const Drill& drill = run_->drill();
    // Where any legal move will do, finding one is the task.
    board_.scene().setLegalMovesShown(shell_.settings.get().showMoves &&
                                      drill.goal != Goal::AnyMove);
    if (drill.showsTempting) {
        board_.scene().markRefused(drill.tempting->square());
    } else if (objection_) {
        board_.scene().markRefused(run_->question().tempting->square());
        board_.explainer().explain(
            objection_->comparison, {},
            {tr("%1 Try again.").arg(objection_->text), Banner::Tone::Notice});
    }
}

void DrillScreen::illustrate() {
    const Illustration& shown = *run_->drill().illustration;
    board_.scene().setLegalMovesShown(shown.showsLegalMoves);
    board_.mark([&](StudyLayer::Marks& marks) { marks.line = shown.line; });
    board_.explainer().explain({.game = run_->drill().game}, {shown.area, shown.keys, shown.isHarm},
                               announcement());
}

void DrillScreen::explainWrongMove() {
    objection_ = objectionTo(*run_);
    if (!isAboutRules(run_->drill().goal)) {
        board_.mark([&](StudyLayer::Marks& marks) {
            marks.verdict = std::max(run_->attempt().move.verdict(), Verdict::Inaccuracy);
        });
    }
    board_.explainer().explain(objection_->comparison, objection_->idea,
                               {objection_->text,
                                Banner::Tone::Warning,
                                {DrillCommands::showAnswer, DrillCommands::tryAgain}});
    if (!panel_->isHidden()) {
        after(shell_.launch.pacing.pass, [this] { playOutWrongMove(); });
    }
}

void DrillScreen::playOutWrongMove() {
    Explainer& explainer = board_.explainer();
    const Pacing& pacing = shell_.launch.pacing;
    if (!explainer.walk() && objection_->comparison.worse) {
        explainer.enter(Explainer::Line::Worse, 2);
    } else if (explainer.walk()) {
        explainer.stepTo(explainer.walk()->step() + 1);
    }
    if (const LineWalk* walk = explainer.walk(); walk && walk->step() < walk->length()) {
        after(pacing.move * 3 / 2, [this] { playOutWrongMove(); });
    } else {
        after(pacing.pass * 3 / 2, [this] { advance(&DrillRun::askAgain); });
    }
}

void DrillScreen::explainRightMove() {
    const JudgedMove& key = run_->keyMove();
    const bool isOnBoard =
        !isPlayedOut(run_->drill().goal) || run_->session().node().moveNumber == 1;
    // The engine has not judged a move of the repertoire.
    if (isOnBoard && run_->drill().goal != Goal::Prepared) {
        board_.mark([&](StudyLayer::Marks& marks) {
            marks.verdict = key.appraisal.better ? Verdict::Good : Verdict::Best;
        });
    }
    if (key.remark.explanation) {
        const Comparison comparison = key.comparison();
        board_.explainer().explain(
            comparison,
            isOnBoard && key.remark.fault() &&
                    !CoachWording::startsWithWorse(*key.remark.explanation)
                ? BoardPresenter::spotlightOn(comparison, Explainer::Line::Better)
                : Spotlight(),
            announcement());
    }
}

void DrillScreen::explainAnswer() {
    const Question& question = run_->question();
    board_.mark(
        [&](StudyLayer::Marks& marks) { marks.suggestion = question.answers.front().square(); });
    if (isAboutRules(question.goal) || !question.tempting) {
        return;
    }
    work_.start([this, question](const std::stop_token& stop,
                                 const BackgroundWork::Deliver& deliver) {
        const Hint hint = hintFor(question, stop);
        deliver([this, move = JudgedMove{
                           question.game, question.position, {hint.best}, {hint.explanation}}] {
            Announcement said = announcement();
            said.text = (said.text + ' ' + DrillWording::reason(*move.game, move.remark)).trimmed();
            const Comparison comparison = move.comparison();
            board_.explainer().explain(
                comparison, BoardPresenter::spotlightOn(comparison, Explainer::Line::Better), said);
        });
    });
}

QString DrillScreen::question() const {
    return run_->isFirstQuestion() ? script_->question(*run_) : DrillWording::soFar(*run_);
}

QString DrillScreen::numberedMoves() const {
    QStringList sentences;
    for (const Move move : run_->drill().illustration->line) {
        if (!move.isPass()) {
            sentences << tr("Mark %1 is on %2.").arg(sentences.size() + 1).arg(Wording::move(move));
        }
    }
    return sentences.join(' ');
}

Announcement DrillScreen::announcement() const {
    using enum Banner::Tone;
    switch (run_->stage()) {
    case Stage::Asking:
        if (run_->attempt().isAlternative) {
            return {DrillWording::verdict(run_->question(), run_->attempt()), Notice};
        }
        return {question()};
    case Stage::Judging:
    case Stage::Wrong:
        return {tr("Checking your move…")};
    case Stage::Replying:
        return {DrillWording::soFar(*run_)};
    case Stage::Solved:
        return {(DrillWording::success(*run_) + ' ' + script_->afterword(*run_)).trimmed(),
                Praise,
                {DrillCommands::next}};
    case Stage::Revealed:
        return {(run_->question().answers.size() > 1 ? tr("One answer is %1.")
                                                     : tr("The answer is %1."))
                    .arg(Wording::move(run_->question().answers.front())),
                Notice,
                {DrillCommands::next}};
    case Stage::Showing:
        return {script_->question(*run_), Plain, {DrillCommands::next}, numberedMoves()};
    case Stage::Finished:
        return script_->ending(*run_);
    }
    Q_UNREACHABLE();
}

} // namespace flipside
