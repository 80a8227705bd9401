#include "controller/desktop/training/retry_controller.h"

#include "controller/core/text/study_wording.h"
#include "controller/core/text/wording.h"
#include "controller/desktop/board/commentary.h"
#include "model/study/analyst.h"

namespace flipside {

using Stage = Retry::Stage;

RetryController::RetryController(GameController& games, const SettingsStore& settings)
    : Scene(games.window()), games_(games), settings_(settings), page_(new GamePage(&window())),
      input_(page_->boardScene()) {
    const auto isOpen = [this] { return retry_->stage() <= Stage::Wrong; };
    const auto goOn = [this] { change(&Retry::next); };
    bind(Command::NextMistake,
         {goOn, [this, isOpen] { return !isOpen() && retry_->stage() != Stage::Finished; }});
    bind(Command::SkipMistake, {goOn, isOpen});
    bind(Command::ShowAnswer, {[this] { change(&Retry::reveal); }, isOpen});
    const Binding again{
        [this] { change(&Retry::askAgain); },
        [this] { return retry_->stage() == Stage::Judging || retry_->stage() == Stage::Wrong; }};
    bind(Command::TryAgain, again);
    bind(Command::Undo, again);
    connect(&input_, &GridInput::chosen, this, &RetryController::press);
    connect(&work_, &BackgroundWork::failed, this, [this](const QString& reason) {
        change(&Retry::askAgain);
        announce({reason, Banner::Tone::Warning});
    });
}

QString RetryController::title() const {
    return tr("%1: Retry Mistakes").arg(lookOf(retry_->session().game()).title());
}

QList<Command> RetryController::toolbar() const {
    using enum Command;
    return {BackToGame, TryAgain, ShowAnswer,
            retry_->stage() <= Stage::Wrong ? SkipMistake : NextMistake};
}

void RetryController::enter() {
    retry_.emplace(games_.session());
    page_->boardScene().setTurned(games_.page()->boardScene().isTurned());
    input_.reset();
    change([](Retry&) {});
}

void RetryController::change(const std::function<void(Retry&)>& edit) {
    work_.cancel();
    edit(*retry_);
    showSession(*page_, retry_->session());
    page_->boardScene().setLegalMovesShown(settings_.get().showMoves &&
                                           retry_->stage() == Stage::Asking);
    page_->boardScene().study().change([this](StudyLayer::Marks& shown) { shown = marks(); });
    if (retry_->stage() == Stage::Asking) {
        page_->boardScene().markRefused(retry_->mistake().move.square());
    } else {
        showNobodysTurn();
    }
    announce(announcement());
    emit changed();
}

void RetryController::showNobodysTurn() {
    for (const Side side : bothSides) {
        PlayerCard::Content card = page_->card(side).content();
        card.status = Commentary::restingStatus(retry_->session(), side);
        card.isActive = false;
        page_->card(side).setContent(card);
    }
}

void RetryController::press(Square square, bool isRepeat) {
    if (retry_->stage() == Stage::Wrong && !isRepeat) {
        change(&Retry::askAgain);
        return;
    }
    if (retry_->stage() != Stage::Asking || isRepeat) {
        return;
    }
    if (const auto refusal = retry_->question()->refusal(square)) {
        page_->boardScene().markRefused(square);
        announce({Wording::refusal(square, *refusal), Banner::Tone::Warning});
        return;
    }
    change([square](Retry& retry) { retry.tryMove(square); });
    work_.start([this, game = &retry_->session().game(), state = retry_->question(),
                 square](const std::stop_token& stop, const BackgroundWork::Deliver& deliver) {
        deliver([this, appraisal = Analyst(*game, stop).appraise(*state, square)] {
            change([&](Retry& retry) { retry.judge(appraisal); });
        });
    });
}

StudyLayer::Marks RetryController::marks() const {
    constexpr std::size_t movesToRefute = 3;
    StudyLayer::Marks marks;
    if (retry_->stage() == Stage::Revealed) {
        marks.suggestion = retry_->mistake().annotation.appraisal->best().move().square();
    }
    if (retry_->stage() == Stage::Wrong || retry_->stage() == Stage::Solved) {
        marks.verdict = verdictOn(retry_->session().game(), *retry_->question(), retry_->attempt());
    }
    if (retry_->stage() == Stage::Wrong) {
        const std::vector<Move>& line = retry_->attempt().played.moves;
        marks.line.assign(line.begin() + 1, line.end());
        marks.line.resize(std::min(marks.line.size(), movesToRefute));
    }
    return marks;
}

QString RetryController::refutation() const {
    const Session& session = retry_->session();
    ScoredLine reply = retry_->attempt().played;
    reply.moves.erase(reply.moves.begin());
    reply.score = -reply.score;
    if (reply.moves.empty() || reply.move().isPass()) {
        return {};
    }
    const Side side = session.state().sideToMove();
    const Reason reason =
        reasonsFor(session.game(), session.state(), reply, {}, Against::AllMoves).front();
    const QString name = Wording::side(session.game(), side);
    return reason.kind == Reason::Kind::SearchFound
               ? tr("%1 answers %2.").arg(name, Wording::move(reply.move()))
               : tr("%1 answers: %2")
                     .arg(name, StudyWording::sentence(session.game(), side, reply, reason));
}

QString RetryController::question() const {
    const Session& session = retry_->session();
    const QString move = Wording::move(retry_->mistake().move);
    const QString played =
        session.lonePerson()
            ? tr("You played %1 here.").arg(move)
            : tr("%1 played %2 here.").arg(Wording::player(session, retry_->mistake().mover), move);
    return tr("Mistake %1 of %2. %3 Find a better move.")
        .arg(retry_->number())
        .arg(retry_->count())
        .arg(played);
}

Announcement RetryController::announcement() const {
    using enum Banner::Tone;
    const Game& game = retry_->session().game();
    const Appraisal& original = *retry_->mistake().annotation.appraisal;
    const auto verdict = [&] {
        return StudyWording::verdict(game, *retry_->question(), retry_->attempt());
    };
    const QString tally = tr("Solved %1 of %2.").arg(retry_->solved()).arg(retry_->count());
    switch (retry_->stage()) {
    case Stage::Asking:
        return {question()};
    case Stage::Judging:
        return {tr("Checking your move…")};
    case Stage::Wrong:
        return {(verdict() + ' ' + refutation()).trimmed(), Warning, {Command::TryAgain}};
    case Stage::Solved:
        return {verdict() + ' ' + tally, Result, {Command::NextMistake}};
    case Stage::Revealed:
        return {tr("The answer: %1")
                    .arg(StudyWording::why(game, *retry_->question(), original.best(),
                                           original.played, Against::Rival)),
                Notice,
                {Command::NextMistake}};
    case Stage::Finished:
        return {tr("That was the last one. %1").arg(tally), Result, {Command::BackToGame}};
    }
    Q_UNREACHABLE();
}

} // namespace flipside
