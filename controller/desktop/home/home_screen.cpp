#include "controller/desktop/home/home_screen.h"

#include "controller/core/library/open_library.h"
#include "controller/core/library/own_games.h"
#include "controller/core/library/store/library.h"
#include "controller/core/nonogram/own_pictures.h"
#include "controller/core/play/live_game.h"
#include "controller/core/play/roster.h"
#include "controller/core/storage/work_store.h"
#include "controller/core/text/drill_wording.h"
#include "controller/core/text/training_wording.h"
#include "controller/core/text/wording.h"
#include "controller/core/training/open_training.h"
#include "controller/core/training/shipped.h"
#include "controller/desktop/shell/shell.h"
#include "controller/desktop/training/trainer.h"
#include "model/records/session_record.h"
#include "view/board/look.h"
#include "view/board/small_board.h"
#include "view/common/icons.h"
#include "view/library/library_commands.h"
#include "view/nonogram/puzzle_commands.h"
#include "view/play/play_commands.h"
#include "view/shell/shell_commands.h"
#include "view/training/learn_commands.h"

namespace flipside {

using Place = HomePage::Place;

void HomeScreen::install(Shell& shell) {
    shell.everywhere.bind(ShellCommands::home, {[&shell] { shell.navigator.show<HomeScreen>(); }});
}

HomeScreen::HomeScreen(Shell& shell)
    : Screen(shell.window), shell_(shell),
      page_(new HomePage(static_cast<int>(allGames().size()), &window())) {
    for (const auto& [place, command, picture, name] :
         {std::tuple<Place, Command, const char*, QString>{Place::Play, PlayCommands::newGame,
                                                           "discs", tr("Play")},
          {Place::Learn, LearnCommands::learn, "bulb", tr("Learn")},
          {Place::Today, LearnCommands::todaysTraining, "sunrise", tr("Today’s Training")},
          {Place::Library, LibraryCommands::library, "shelf", tr("Library")},
          {Place::Puzzles, PuzzleCommands::puzzles, "mosaic", tr("Picture Puzzles")},
          {Place::Progress, LearnCommands::progress, "cup", tr("Progress")}}) {
        page_->card(place).setContent({pictureIcon(picture), name});
        connect(&page_->card(place), &ActionCard::clicked, window().commands()[command],
                &QAction::trigger);
    }
    show(Place::Play,
         tr("Reversi on four boards, YWF and tic-tac-toe, against the computer or a friend."));
    connect(&page_->card(Place::Continue), &ActionCard::clicked, this, [this] {
        if (shell_.game.session().isFinished() && !shell_.game.session().isOpened()) {
            shell_.game.playAgain();
        }
        shell_.navigator.show(shell_.navigator.first());
    });
    for (std::size_t index = 0; index < allGames().size(); ++index) {
        connect(&page_->otherGame(index), &ActionCard::clicked, this,
                [this, index] { shell_.game.open(StoredGame(otherGames_[index])); });
    }
    connect(page_, &HomePage::answered, this, [this](int answer) {
        welcome(std::array{Experience::New, Experience::KnowsRules, Experience::Club}[answer]);
    });
    connect(page_, &HomePage::skipped, this, [this] {
        page_->setAsking(false);
        page_->setFocus();
        emit changed();
    });
    // Not in leave(), which a window also calls when it closes for another language.
    connect(&shell.navigator, &Navigator::changed, this, [this] {
        if (isAsking() && !shell_.navigator.shown<HomeScreen>()) {
            page_->setAsking(false);
        }
    });
    connect(&shell.training, &OpenTraining::changed, this, &HomeScreen::showTraining);
    // Queued, so that the cards are on screen before the disk is read.
    connect(
        page_, &HomePage::painted, this,
        [this] {
            if (std::exchange(awaitsPaint_, false)) {
                readProgress();
            }
        },
        Qt::QueuedConnection);
}

HomeScreen::~HomeScreen() = default;

QList<Command> HomeScreen::toolbar() const {
    return {ShellCommands::backToGame, PlayCommands::newGame, ShellCommands::preferences};
}

void HomeScreen::enter() {
    showCards();
    page_->showOtherGames({});
    awaitsPaint_ = true;
    page_->update();
}

void HomeScreen::leave() {
    awaitsPaint_ = false;
    work_.cancel();
}

Screen::Handover HomeScreen::handOver() const {
    return [wasAsking = isAsking()](Shell& next) {
        next.navigator.screen<HomeScreen>().page_->setAsking(wasAsking);
        next.navigator.show<HomeScreen>();
    };
}

void HomeScreen::welcome(Experience experience) {
    const int level = experience == Experience::New          ? 1
                      : experience == Experience::KnowsRules ? 3
                                                             : 7;
    shell_.settings.change([&](Settings& settings) { settings.experience = experience; });
    shell_.game.start({.opponent = PlayerSpec::level(level)});
    if (experience == Experience::New) {
        trainer::beginLesson(shell_, shipped::lessons().front());
    }
}

void HomeScreen::show(Place place, const QString& text, std::optional<double> share) {
    ActionCard::Content content = page_->card(place).content();
    content.text = text;
    content.progress = share;
    page_->card(place).setContent(content);
}

ActionCard::Content HomeScreen::cardOf(const Session& session) {
    const Look& look = lookOf(session.game());
    const auto person = session.lonePerson();
    const QString players = person ? tr("Against %1").arg(Wording::player(session, other(*person)))
                                   : tr("%1 against %2")
                                         .arg(Wording::player(session, Side::Black),
                                              Wording::player(session, Side::White));
    return {boardIcon(look, session.state().board()), look.title(),
            session.node().moveNumber == 0 || session.isFinished()
                ? tr("%1.").arg(players)
                : tr("%1, after %2.").arg(players, Wording::moveCount(session.node().moveNumber))};
}

void HomeScreen::showCards() {
    const Session& session = shell_.game.session();
    ActionCard::Content content = cardOf(session);
    const bool isOver = session.isFinished() && !session.isOpened();
    content.title = (isOver              ? tr("Play %1 again")
                     : session.isBlank() ? tr("Start %1")
                                         : tr("Continue %1"))
                        .arg(content.title);
    page_->card(Place::Continue).setContent(content);
}

void HomeScreen::readProgress() {
    shell_.training.refresh();
    shell_.store.listPuzzles(this, [this](const std::vector<PuzzleWork>& saved) {
        const bool hasSolvedAny = std::ranges::any_of(saved, &PuzzleWork::wasSolved);
        const std::vector<Picture> own = hasSolvedAny ? ownPictures() : std::vector<Picture>();
        const auto solved = std::ranges::count_if(own, [&](const Picture& picture) {
            const auto work =
                std::ranges::find(saved, PuzzleWork::toSolve(picture.puzzle).key, &PuzzleWork::key);
            return work != saved.end() && work->wasSolved();
        });
        show(Place::Puzzles,
             solved == 0 ? tr("Follow the numbers, and a picture appears.")
                         : tr("You have solved %1 of the %2 pictures.").arg(solved).arg(own.size()),
             solved == 0 ? 0 : static_cast<double>(solved) / static_cast<double>(own.size()));
    });
    shell_.store.loadStatistics(this, [this](const Statistics& all) {
        const auto best = strongestBeaten(all, defaultGame());
        show(Place::Progress,
             best ? tr("The strongest that you have beaten is %1, level %2.")
                        .arg(Roster::personaOf(PlayerSpec::level(*best)).name)
                        .arg(*best)
                  : tr("Climb the ladder of ten opponents, and watch yourself improve."),
             best.value_or(0) / double{levelCount});
    });
    shell_.store.afterSaving(this, [this] {
        const auto read = [](Library& library, const std::stop_token& /*stop*/) {
            return std::pair(library.collections(), gamesInProgress(library));
        };
        shell_.library.ask(
            work_, read,
            [this](std::pair<std::vector<CollectionInfo>, std::vector<StoredGame>> found) {
                int games = 0;
                for (const CollectionInfo& collection : found.first) {
                    games += collection.games;
                }
                show(Place::Library,
                     games == 0
                         ? tr("Keep your games, import tournaments and prepare for opponents.")
                         : tr("%Ln games to search, review and prepare from.", nullptr, games));
                otherGames_ = std::move(found.second);
                showOtherGames();
            });
    });
}

void HomeScreen::showOtherGames() {
    std::erase_if(otherGames_, [this](const StoredGame& game) {
        return game.record.game == &shell_.game.session().game();
    });
    std::vector<ActionCard::Content> cards;
    cards.reserve(otherGames_.size());
    for (const StoredGame& game : otherGames_) {
        cards.push_back(cardOf(sessionOf(game.record, Roster::find)));
    }
    page_->showOtherGames(cards);
}

void HomeScreen::showTraining() {
    if (!isShown() || !shell_.training.isRead()) {
        return;
    }
    const TrainingProgress& progress = shell_.training.progress();
    const DailyPlan plan = trainer::planOfToday(shell_);
    const int done = shipped::course().lessonsDone(progress);
    const auto all = static_cast<int>(shipped::lessons().size());
    QStringList learning{tr("You have done %1 of %2 lessons.").arg(done).arg(all)};
    if (done == 0) {
        learning = {tr("%n lessons on the board, and thousands of exercises.", nullptr, all)};
    } else if (plan.lesson) {
        learning << tr("Next: %1.").arg(DrillWording::ofLesson(plan.lesson->title));
    }
    show(Place::Learn, learning.join(' '), static_cast<double>(done) / all);
    show(Place::Today, (TrainingWording::plan(plan) + ' ' +
                        TrainingWording::streak(progress, shell_.training.today()))
                           .trimmed());
}

} // namespace flipside
