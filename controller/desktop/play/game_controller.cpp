#include "controller/desktop/play/game_controller.h"

#include "controller/core/play/roster.h"
#include "controller/core/text/wording.h"
#include "controller/desktop/play/menu_choices.h"
#include "model/records/session_record.h"
#include "model/records/sgf/sgf.h"
#include "model/session/new_session.h"
#include "view/play/new_game_dialog.h"

#include <QDate>

namespace flipside {

GameController::GameController(MainWindow& window, SettingsStore& settings, const Launch& launch)
    : Scene(window), settings_(settings), page_(new GamePage(&window)), options_(launch.options),
      random_(launch.seed), session_(datedSession(options_)), input_(page_->boardScene()),
      store_(launch.dataPath), turns_(random_, {launch.limits, launch.pacing}) {
    bindGameCommands();
    bindMoveCommands();
    bindBrowsingCommands();
    connectToWindow();
    connect(&settings, &SettingsStore::changed, this, &GameController::applySettings);
    connect(&turns_, &Turns::moveReady, this, [this](Move move) {
        change([&] { session_.play(move); });
        emit played();
    });
    connect(&turns_, &Turns::thought, this, &GameController::readClock);
    connect(&timekeeper_, &Timekeeper::ticked, this, [this] {
        readClock();
        timekeeper_.start();
    });
    connect(&turns_, &Turns::failed, this, [this](const PlayerFailure& failure) {
        change([this] { session_.hold(); });
        announce({tr("The computer could not find a move: %1").arg(failure.reason),
                  Banner::Tone::Warning,
                  {Command::PlayOn}});
    });
    connect(&store_, &GameStore::troubleChanged, this, [this](const QString& trouble) {
        if (trouble.isEmpty()) {
            saveAlerter_.withdraw();
        } else {
            saveAlerter_.raise(tr("Your game is not being saved. %1").arg(trouble),
                               {Command::SaveAs});
        }
    });
    applySettings();
    resume(launch.resumes);
}

void GameController::connectToWindow() {
    window().gameMenu().setChoices(MenuChoices::games());
    connect(&window().gameMenu(), &ChoiceMenu::chosen, this,
            [this](const QVariant& place) { chooseGame(*allGames()[place.toInt()]); });
    connect(&window().difficultyMenu(), &ChoiceMenu::chosen, this,
            [this](const QVariant& spec) { chooseOpponent(spec.value<PlayerSpec>()); });
    connect(&input_, &GridInput::chosen, this, &GameController::play);
    connect(&window(), &MainWindow::blocked, this, [this] {
        if (session_.isClockRunning()) {
            edit(&Session::hold);
        }
    });
    connect(&page_->moveList(), &MoveList::nodeChosen, this, &GameController::browse);
}

void GameController::resume(bool goesOn) {
    const SaveFolder::Resumed resumed = store_.resume();
    if (!resumed.warnings.isEmpty()) {
        window().alert(resumed.warnings.front());
    }
    if (resumed.record && goesOn) {
        session_ = sessionOf(*resumed.record, Roster::find);
        options_.game = &session_.game();
    } else if (resumed.record) {
        store_.beginGame();
    }
}

QString GameController::title() const {
    return lookOf(session_.game()).title();
}

void GameController::enter() {
    change([] {});
}

void GameController::leave() {
    turns_.stop();
    if (session_.isClockRunning()) {
        timekeeper_.stop();
        mark(&Session::hold);
    }
    emit left();
}

void GameController::readClock() {
    if (timekeeper_.stop()) {
        showCards(*page_, session_);
    } else {
        change([] {});
        emit played();
    }
}

void GameController::mark(const std::function<void(Session&)>& edit) {
    edit(session_);
    save();
}

void GameController::noteHelp() {
    if (!session_.isHelped()) {
        mark(&Session::markHelped);
    }
}

void GameController::applySettings() {
    page_->boardScene().setLegalMovesShown(settings_.get().showMoves);
    if (std::exchange(passesItself_, settings_.get().autoPass) != settings_.get().autoPass &&
        session_.turn() == Turn::PersonMustPass && page_->isVisible()) {
        turns_.follow(session_, passesItself_);
    }
}

void GameController::supervise(BackgroundWork& work) {
    connect(this, &GameController::left, &work, &BackgroundWork::cancel);
    connect(&work, &BackgroundWork::failed, this, [this](const QString& reason) {
        announce({tr("The search failed: %1").arg(reason), Banner::Tone::Warning});
    });
}

void GameController::browse(NodeId node) {
    change([&] { session_.browse(node); }, Change::Look);
}

void GameController::edit(const std::function<void(Session&)>& edit) {
    change([&] { edit(session_); });
}

void GameController::annotate(NodeId node, const std::function<void(Annotation&)>& edit) {
    edit(session_.annotation(node));
    save();
    showNotes(*page_, session_);
}

void GameController::change(const std::function<void()>& edit, Change kind) {
    turns_.stop();
    // A move that comes after the flag has fallen is not made.
    if (timekeeper_.stop() || kind == Change::NewGame) {
        edit();
    }
    turns_.follow(session_, passesItself_);
    timekeeper_.start();
    showGame(kind);
    // Last, so that its thread does not take a core from a search that is trying to stop.
    save();
}

void GameController::save() {
    // A game that was only looked at is safe in its file, and is not one of the player's own.
    const bool isUntouched = !asOpened_.empty() && asOpened_ == writeSgf(record());
    store_.save(
        {progress(), session_.isBlank() || isUntouched, session_.isFinished() && !isUntouched});
}

void GameController::showGame(Change change) {
    if (session_.turn() == Turn::Over) {
        input_.hideCursor();
    }
    showSession(*page_, session_);
    showMenus();
    Announcement announcement = Commentary::announcement(session_);
    announcement.unseen = Commentary::lastEvent(session_);
    announce(announcement);
    emit gameShown(change);
    emit changed();
}

void GameController::showMenus() {
    const Game& game = session_.game();
    if (std::exchange(gameInMenus_, &game) != &game) {
        window().difficultyMenu().setChoices(MenuChoices::opponents(game));
    }
    const auto seated = session_.seats().black ? session_.seats().black : session_.seats().white;
    const PlayerSpec chosen =
        options_.opponent.isSurprise() ? options_.opponent : seated.value_or(options_.opponent);
    window().difficultyMenu().setCurrent(QVariant::fromValue(asOffered(chosen, game)));
    window().gameMenu().setCurrent(
        static_cast<int>(std::ranges::find(allGames(), &game) - allGames().begin()));
}

void GameController::play(Move move, bool isRepeat) {
    const auto refusal = session_.refusal(move);
    if (!refusal) {
        change([&] { session_.play(move); });
        emit played();
    } else if (!isRepeat && *refusal != Refusal::GameOver) {
        // The second half of a double-click is no mistake, and nothing may hide the result.
        page_->boardScene().markRefused(move.square());
        announce({Wording::refusal(move, *refusal), Banner::Tone::Warning,
                  Commentary::announcement(session_).offers});
    }
}

void GameController::askForNewGame() {
    auto* dialog = openDialog<NewGameDialog>(options_, MenuChoices::opponents(*options_.game),
                                             Commentary::sideNames(*options_.game), &window());
    connect(dialog, &QDialog::accepted, this, [this, dialog] { startGame(dialog->options()); });
}

Session GameController::datedSession(const GameOptions& options,
                                     const std::optional<Board>& setUp) {
    Session session = newSession(options, random_, setUp);
    session.setInfo({.date = QDate::currentDate().toString(Qt::ISODate).toStdString()});
    return session;
}

void GameController::replaceGame(Session session, std::optional<SaveFolder::Original> original) {
    emit wanted();
    asOpened_ = original
                    ? writeSgf(recordOf(session.game(), session.tree(), Commentary::info(session)))
                    : "";
    store_.beginGame(std::move(original));
    filePath_.clear();
    input_.hideCursor();
    options_.game = &session.game();
    change([&] { session_ = std::move(session); }, Change::NewGame);
}

void GameController::startGame(const GameOptions& options) {
    rememberOptions(options);
    replaceGame(datedSession(options_));
}

void GameController::startAgainst(const PlayerSpec& opponent) {
    GameOptions options = options_;
    options.mode = PlayMode::AgainstComputer;
    options.opponent = opponent;
    startGame(options);
}

void GameController::startFrom(const Board& board) {
    GameOptions options = options_.plain();
    options.side = board.sideToMove;
    replaceGame(datedSession(options, board));
}

void GameController::open(const GameRecord& record, const QString& source) {
    replaceGame(sessionOf(record, Roster::find),
                source.isEmpty() ? std::nullopt
                                 : std::optional(SaveFolder::Original{source, record}));
}

GameRecord GameController::record() const {
    return recordOf(session_.game(), session_.tree(), Commentary::info(session_));
}

GameRecord GameController::progress() const {
    return progressRecordOf(session_, Commentary::info(session_));
}

void GameController::chooseGame(const Game& game) {
    if (&game == &session_.game()) {
        emit wanted();
        return;
    }
    GameOptions options = options_.plain();
    options.game = &game;
    const bool wasUnfinished = session_.canResign();
    startGame(options);
    if (wasUnfinished && session_.turn() == Turn::Person) {
        announce({tr("%1 Your unfinished game waits in My Games.").arg(Wording::turn(session_)),
                  Banner::Tone::Plain,
                  {Command::Rules}});
    }
}

void GameController::chooseOpponent(const PlayerSpec& opponent) {
    GameOptions options = options_;
    options.opponent = opponent;
    options.secondOpponent = session_.isWatched() ? opponent : options.secondOpponent;
    rememberOptions(options);
    change([&] { session_.replaceComputers(opponent, random_); });
    if (!session_.isWatched() && !session_.lonePerson()) {
        announce({tr("%1 will be your opponent when you next play the computer.")
                      .arg(Roster::personaOf(opponent).name),
                  Banner::Tone::Notice,
                  {Command::PlayComputer, Command::NewGame}});
    }
}

void GameController::rememberOptions(const GameOptions& options) {
    options_ = options;
    settings_.change([this](Settings& settings) { settings.newGame = options_; });
}

} // namespace flipside
