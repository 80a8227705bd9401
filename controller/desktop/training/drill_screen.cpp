#include "controller/desktop/training/drill_screen.h"

#include "controller/core/storage/settings.h"
#include "controller/core/text/coach_wording.h"
#include "controller/core/text/study_wording.h"
#include "controller/core/text/wording.h"
#include "controller/desktop/board/commentary.h"
#include "controller/desktop/shell/shell.h"
#include "controller/desktop/study/glossary.h"
#include "model/study/analyst.h"
#include "view/shell/shell_commands.h"
#include "view/training/drill_commands.h"

#include <QRegularExpression>

namespace flipside {
namespace {

/// The sentences before the first that names a move.
QString upToMention(const QString& text, Move move) {
    static const QRegularExpression sentenceEnd(R"(\.\s|。)");
    const auto mention = text.indexOf(Wording::move(move));
    return mention < 0 ? text : text.left(text.left(mention).lastIndexOf(sentenceEnd) + 1);
}

} // namespace

using Stage = DrillRun::Stage;

DrillScreen::DrillScreen(Shell& shell)
    : Screen(shell.window), shell_(shell), board_(window().commands(), &window()),
      hints_(board_,
             [this] { return run_->stage() == Stage::Asking ? &run_->session() : nullptr; }),
      aids_(board_, shell.settings) {
    adopt(hints_);
    adopt(aids_);
    adopt(board_.explainer());
    board_.explainer().borrowBrowsingKeys(*this);
    banner().setRoomy(true);
    shell.glossary.serve(*this, board_);
    connect(&hints_, &HintSteps::asked, this, [this] { run_->noteHint(); });
    bind(ShellCommands::backToGame, {[this] { shell_.navigator.back(); }});
    const auto isOpen = [this] { return run_->stage() <= Stage::Wrong; };
    const auto goOn = [this] { advance(&DrillRun::next); };
    bind(DrillCommands::next,
         {goOn, [this, isOpen] { return !isOpen() && run_->stage() != Stage::Finished; }});
    bind(DrillCommands::skip, {goOn, isOpen});
    bind(DrillCommands::showAnswer, {[this] { advance(&DrillRun::reveal); }, isOpen});
    const Binding again{
        [this] { advance(&DrillRun::askAgain); },
        [this] { return run_->stage() == Stage::Judging || run_->stage() == Stage::Wrong; }};
    bind(DrillCommands::tryAgain, again);
    bind(ShellCommands::undo, again);
    connect(&board_, &BoardPresenter::chosen, this, &DrillScreen::press);
    connect(&work_, &BackgroundWork::failed, this, [this](const QString& reason) {
        advance(&DrillRun::askAgain);
        board_.announce({reason, Banner::Tone::Warning});
    });
}

void DrillScreen::begin(std::vector<Drill> drills, Script script) {
    run_.emplace(std::move(drills));
    script_ = std::move(script);
    emit wanted();
}

QList<Command> DrillScreen::toolbar() const {
    return {ShellCommands::backToGame, DrillCommands::tryAgain, ShellCommands::hint,
            DrillCommands::showAnswer,
            run_->stage() <= Stage::Wrong ? DrillCommands::skip
                                          : DrillCommands::next};
}

void DrillScreen::leave() {
    work_.cancel();
    hints_.cancel();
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
    if (run_->stage() == Stage::Asking) {
        board_.scene().markRefused(run_->drill().solution.played.move().square());
    } else {
        showNobodysTurn();
    }
    if (run_->stage() == Stage::Wrong) {
        explainWrongMove();
    } else if (run_->stage() == Stage::Solved) {
        explainRightMove();
    } else if (run_->stage() == Stage::Revealed) {
        explainAnswer();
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
    work_.start([this, drill = run_->drill(), state = run_->question(),
                 square](const std::stop_token& stop, const BackgroundWork::Deliver& deliver) {
        deliver([this, attempt = judgeAttempt(drill, state, square, stop)] {
            advance([&](DrillRun& run) { run.judge(attempt); });
        });
    });
}

void DrillScreen::explainWrongMove() {
    const JudgedMove& attempt = run_->attempt();
    const Game& game = *attempt.game;
    // The better move stays hidden, since there is another try.
    Comparison comparison = attempt.comparison();
    comparison.better.reset();
    Spotlight idea = BoardPresenter::spotlightOn(attempt);
    const Move answer = attempt.appraisal.best().move();
    idea.keys = idea.keys - answer.square();

    QString reason =
        comparison.idea
            ? upToMention(CoachWording::sentence(game, *attempt.remark.explanation), answer)
            : QString();
    // An idea that cannot be told without the answer must not be marked either.
    if (reason.isEmpty()) {
        comparison.idea.reset();
        idea = {};
    }
    if (const auto& line = attempt.appraisal.played.moves; reason.isEmpty() && line.size() > 1) {
        reason = tr("%1 answers %2.")
                     .arg(Wording::side(game, run_->session().state().sideToMove()),
                          Wording::move(line[1]));
    }
    Announcement said = announcement();
    said.text = (said.text + ' ' + reason).trimmed();
    board_.mark([&](StudyLayer::Marks& marks) { marks.verdict = attempt.verdict(); });
    board_.explainer().explain(comparison, idea, said);
}

void DrillScreen::explainRightMove() {
    const JudgedMove& attempt = run_->attempt();
    board_.mark([&](StudyLayer::Marks& marks) { marks.verdict = attempt.verdict(); });
    if (attempt.remark.explanation) {
        showBetterLine(attempt, announcement());
    }
}

void DrillScreen::explainAnswer() {
    const Appraisal answer = run_->answer();
    board_.mark(
        [&](StudyLayer::Marks& marks) { marks.suggestion = answer.best().move().square(); });
    work_.start([this, asked = JudgedMove{run_->drill().game, run_->question(), answer}](
                    const std::stop_token& stop, const BackgroundWork::Deliver& deliver) {
        JudgedMove move = asked;
        move.remark = Analyst(*move.game, stop).remark(*move.before, move.appraisal);
        deliver([this, move] {
            Announcement said = announcement();
            said.text = (said.text + ' ' + CoachWording::remark(*move.game, move.remark)).trimmed();
            showBetterLine(move, said);
        });
    });
}

void DrillScreen::showBetterLine(const JudgedMove& move, const Announcement& said) {
    const Comparison comparison = move.comparison();
    board_.explainer().explain(
        comparison, BoardPresenter::spotlightOn(comparison, Explainer::Line::Better), said);
}

QString DrillScreen::tally() const {
    if (run_->solvedWithHint() == 0) {
        return tr("Solved %1 of %2.").arg(run_->solved()).arg(run_->count());
    }
    return tr("Solved %1 of %2, %3 with a hint.")
        .arg(run_->solved())
        .arg(run_->count())
        .arg(run_->solvedWithHint());
}

Announcement DrillScreen::announcement() const {
    using enum Banner::Tone;
    const Game& game = run_->session().game();
    const JudgedMove& attempt = run_->attempt();
    switch (run_->stage()) {
    case Stage::Asking:
        return {script_.question(*run_)};
    case Stage::Judging:
        return {tr("Checking your move…")};
    case Stage::Wrong:
        return {StudyWording::verdict(game, *attempt.before, attempt.appraisal),
                Warning,
                {DrillCommands::tryAgain, DrillCommands::showAnswer}};
    case Stage::Solved:
        return {QStringList{StudyWording::verdict(game, *attempt.before, attempt.appraisal),
                            CoachWording::remark(game, attempt.remark), tally()}
                    .join(' ')
                    .simplified(),
                Praise,
                {DrillCommands::next}};
    case Stage::Revealed:
        return {tr("The answer is %1.").arg(Wording::move(run_->answer().best().move())),
                Notice,
                {DrillCommands::next}};
    case Stage::Finished:
        return {tr("That was the last one. %1").arg(tally()), Result, {ShellCommands::backToGame}};
    }
    Q_UNREACHABLE();
}

} // namespace flipside
