#include "controller/desktop/nonogram/picker_screen.h"

#include "controller/core/storage/settings.h"
#include "controller/core/storage/work_store.h"
#include "controller/core/training/shipped.h"
#include "controller/desktop/library/open_controller.h"
#include "controller/desktop/shell/launch.h"
#include "controller/desktop/shell/shell.h"
#include "controller/desktop/training/trainer.h"
#include "model/nonogram/generator.h"
#include "view/common/confirm.h"
#include "view/nonogram/puzzle_commands.h"
#include "view/nonogram/puzzle_rules_dialog.h"
#include "view/shell/shell_commands.h"

namespace flipside {
namespace {

/// So that the next launch opens on it.
void rememberOpenPuzzle(Shell& shell) {
    const auto* puzzle = shell.navigator.shown<PuzzleScreen>();
    const QString key = puzzle ? puzzle->work().key : QString();
    if (key != shell.settings.get().openPuzzle) {
        shell.settings.change([&](Settings& settings) { settings.openPuzzle = key; });
    }
}

} // namespace

void PickerScreen::install(Shell& shell) {
    Navigator& navigator = shell.navigator;
    shell.everywhere.bind(PuzzleCommands::puzzles,
                          {[&navigator] { navigator.show<PickerScreen>(); },
                           [&navigator] { return !navigator.shown<PickerScreen>(); }});
    connect(&shell.opener, &OpenController::puzzlesOpened, &navigator,
            [&navigator](const std::vector<Puzzle>& puzzles, const QString& source) {
                auto& picker = navigator.screen<PickerScreen>();
                puzzles.size() == 1 ? picker.solve(puzzles.front())
                                    : picker.addPack(puzzles, source);
            });

    const QString lastPuzzle = shell.settings.get().openPuzzle;
    rememberOpenPuzzle(shell);
    connect(&navigator, &Navigator::changed, &navigator, [&shell] { rememberOpenPuzzle(shell); });
    if (shell.launch.resumes && shell.launch.files.isEmpty() && !lastPuzzle.isEmpty()) {
        navigator.screen<PickerScreen>().resume(lastPuzzle);
    }
}

PickerScreen::PickerScreen(Shell& shell)
    : Screen(shell.window), page_(new PickerPage(window().commands(), &window())),
      seeds_(shell.launch.seed), store_(shell.store), solving_(shell), drawing_(shell),
      images_(window(), shell.dialogs) {
    shell.navigator.add(solving_);
    shell.navigator.add(drawing_);
    adopt(images_);
    bindCommands();
    const Binding firstLesson{[&shell] {
        trainer::beginLesson(shell, *std::ranges::find(shipped::lessons(), nullptr, &Lesson::game));
    }};
    bind(PuzzleCommands::learnHow, firstLesson);
    solving_.bind(PuzzleCommands::learnHow, firstLesson);
    connect(&page_->tiles(), &TileList::tileChosen, this,
            [this](int index) { choose(choices_[index]); });
    connect(&page_->tiles(), &QListWidget::currentRowChanged, this, &Screen::changed);
    connect(&drawing_, &DrawingScreen::playWanted, this, &PickerScreen::solve);
    connect(&solving_, &PuzzleScreen::left, &generating_, &BackgroundWork::cancel);
    connect(&images_, &ImageImport::made, this, [this](const Puzzle& puzzle) {
        const PuzzleWork work = PuzzleWork::toDraw(puzzle);
        store_.savePuzzle(work);
        open(work);
    });
}

void PickerScreen::bindCommands() {
    bind(PuzzleCommands::randomPuzzle, {[this] { generate(page_->wish()); }});
    bind(PuzzleCommands::deletePuzzle,
         {[this] { askToDelete(); }, [this] { return deletable() != nullptr; }});
    solving_.bind(PuzzleCommands::nextPuzzle, {[this] {
                      store_.listPuzzles(
                          this, [this](const std::vector<PuzzleWork>& saved) { solveNext(saved); });
                  }});
    bind(PuzzleCommands::newDrawing,
         {[this] { open(PuzzleWork::toDraw(page_->wish().columns, page_->wish().rows)); }});
    for (Screen* screen : std::array<Screen*, 3>{this, &solving_, &drawing_}) {
        screen->bind(ShellCommands::rules, {[this] { openDialog<PuzzleRulesDialog>(&window()); }});
    }
    solving_.bind(PuzzleCommands::backToDrawing, {[this] { open(drawing_.work()); },
                                                  [this] {
                                                      return drawing_.work().isDrawing &&
                                                             drawing_.puzzle().clues ==
                                                                 solving_.work().puzzle.clues;
                                                  }});
}

QList<Command> PickerScreen::toolbar() const {
    return {ShellCommands::backToGame, PuzzleCommands::randomPuzzle, PuzzleCommands::newDrawing};
}

void PickerScreen::leave() {
    generating_.cancel();
    grading_.cancel();
}

Screen::Handover PickerScreen::handOver() const {
    return [](Shell& next) { next.navigator.show<PickerScreen>(); };
}

void PickerScreen::loadChoices() {
    announce({tr("Choose a puzzle."), Banner::Tone::Plain, {ShellCommands::rules}});
    store_.listPuzzles(this, [this](const std::vector<PuzzleWork>& saved) { showChoices(saved); });
}

void PickerScreen::showChoices(const std::vector<PuzzleWork>& saved) {
    choices_ = shelf_.arrange(saved);
    std::vector<PuzzleTile> tiles;
    int solved = 0;
    for (const PuzzleWork& work : choices_) {
        tiles.push_back(shelf_.tileOf(work));
        if (grades_.contains(work.key)) {
            tiles.back().grade = grades_.at(work.key);
        }
        solved += work.wasSolved() && shelf_.isOwn(work) ? 1 : 0;
    }
    const auto last = std::ranges::find(choices_, lastChosen_, &PuzzleWork::key);
    page_->showTiles(std::move(tiles), static_cast<int>(last - choices_.begin()));
    const bool isNewcomer = std::ranges::none_of(choices_, &PuzzleWork::wasSolved);
    solving_.setNewcomer(isNewcomer);
    if (isNewcomer) {
        announce({tr("Choose a puzzle."),
                  Banner::Tone::Plain,
                  {PuzzleCommands::learnHow, ShellCommands::rules}});
    } else if (solved > 0) {
        announce({tr("Choose a puzzle. You have solved %1 of the %2 pictures.")
                      .arg(solved)
                      .arg(shelf_.ownCount()),
                  Banner::Tone::Plain,
                  {ShellCommands::rules}});
    }
    gradeChoices();
}

void PickerScreen::gradeChoices() {
    grading_.cancel();
    for (int index = 0; index < std::ssize(choices_); ++index) {
        const PuzzleWork& work = choices_[index];
        if (work.isDrawing || grades_.contains(work.key)) {
            continue;
        }
        grading_.append([this, index, key = work.key, puzzle = work.puzzle](
                            const std::stop_token& stop, const BackgroundWork::Deliver& deliver) {
            if (!stop.stop_requested()) {
                deliver([this, index, key, grade = gradeOf(puzzle.clues, puzzle.start())] {
                    grades_[key] = grade;
                    page_->tiles().setGrade(index, grade);
                });
            }
        });
    }
}

void PickerScreen::solve(const Puzzle& puzzle) {
    choose(PuzzleWork::toSolve(puzzle));
}

void PickerScreen::addPack(const std::vector<Puzzle>& puzzles, const QString& name) {
    store_.listPuzzles(this, [this, puzzles, name](const std::vector<PuzzleWork>& saved) {
        for (const PuzzleWork& work : shelf_.asPack(puzzles, name, saved)) {
            store_.savePuzzle(work);
        }
        emit wanted();
        store_.listPuzzles(
            this, [this, name, count = std::ssize(puzzles)](const std::vector<PuzzleWork>& all) {
                showChoices(all);
                page_->showOnlyPack(name);
                announce({tr("Opened a pack of %n puzzles.", nullptr, static_cast<int>(count)),
                          Banner::Tone::Praise});
            });
    });
}

void PickerScreen::choose(const PuzzleWork& work) {
    store_.openPuzzle(work.key, this, [this, work](const std::optional<PuzzleWork>& saved) {
        PuzzleWork fresh = work.isDrawing
                               ? PuzzleWork::toDraw(work.marks.columns(), work.marks.rows())
                               : PuzzleWork::toSolve(work.puzzle);
        PuzzleWork chosen = saved.value_or(std::move(fresh));
        // The same clues may have come again under a new title.
        chosen.puzzle = work.puzzle;
        open(std::move(chosen));
    });
}

void PickerScreen::resume(const QString& key) {
    store_.openPuzzle(key, this, [this](const std::optional<PuzzleWork>& saved) {
        if (saved) {
            open(shelf_.retitled(*saved));
        }
    });
}

void PickerScreen::open(PuzzleWork work) {
    lastChosen_ = work.key;
    if (work.isDrawing) {
        drawing_.open(std::move(work));
    } else {
        std::optional<Raster> artwork = shelf_.artworkOf(work);
        solving_.solve(std::move(work), std::move(artwork));
    }
}

void PickerScreen::solveNext(const std::vector<PuzzleWork>& saved) {
    if (const auto next = shelf_.nextAfter(solving_.work(), saved)) {
        choose(*next);
        return;
    }
    const Puzzle& last = solving_.work().puzzle;
    generate({solving_.shown().columns(), solving_.shown().rows(),
              gradeOf(last.clues, last.start()), static_cast<int>(last.palette.size())});
}

const PuzzleWork* PickerScreen::deletable() const {
    const auto tile = static_cast<std::size_t>(page_->tiles().currentTile());
    if (tile >= choices_.size() ||
        (choices_[tile].steps.isEmpty() && shelf_.isOwn(choices_[tile]))) {
        return nullptr;
    }
    return &choices_[tile];
}

void PickerScreen::askToDelete() {
    const PuzzleWork& work = *deletable();
    QString question = work.isDrawing ? tr("Delete this drawing for good?")
                                      : tr("Delete this puzzle and your progress in it?");
    if (shelf_.isOwn(work)) {
        question = tr("Delete your progress in this puzzle?");
    }
    const QString next =
        shelf_.isOwn(work) || &work == &choices_.back() ? work.key : (&work + 1)->key;
    confirm(window(), question, tr("Delete"), [this, key = work.key, next] {
        // The puzzle may have opened behind the question, and cannot be shown once it is forgotten.
        emit wanted();
        solving_.forget(key);
        drawing_.forget(key);
        store_.removePuzzle(key);
        lastChosen_ = next;
        loadChoices();
    });
}

void PickerScreen::generate(const PictureWish& wish) {
    announce({tr("Making a puzzle…")});
    generating_.start([this, wish, seed = seeds_.next()](const std::stop_token& stop,
                                                         const BackgroundWork::Deliver& deliver) {
        Random random(seed);
        if (const auto picture = generatePicture(wish, random, stop)) {
            deliver([this, puzzle = puzzleOf(*picture)] { solve(puzzle); });
        }
    });
}

} // namespace flipside
