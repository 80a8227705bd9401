#include "controller/desktop/nonogram/picker_screen.h"

#include "controller/core/storage/work_store.h"
#include "controller/desktop/library/open_controller.h"
#include "controller/desktop/nonogram/own_puzzles.h"
#include "controller/desktop/shell/launch.h"
#include "controller/desktop/shell/shell.h"
#include "model/nonogram/generator.h"
#include "view/common/confirm.h"
#include "view/common/figures.h"
#include "view/nonogram/puzzle_commands.h"
#include "view/nonogram/puzzle_rules_dialog.h"
#include "view/shell/shell_commands.h"

namespace flipside {
namespace {

const PuzzleWork* findWork(const std::vector<PuzzleWork>& all, const QString& key) {
    const auto found = std::ranges::find(all, key, &PuzzleWork::key);
    return found == all.end() ? nullptr : &*found;
}

/// The titles stay, as saved ones may be in another language.
std::vector<PuzzleWork> withProgress(std::vector<PuzzleWork> puzzles,
                                     const std::vector<PuzzleWork>& saved) {
    for (PuzzleWork& work : puzzles) {
        if (const PuzzleWork* begun = findWork(saved, work.key)) {
            work.puzzle = std::exchange(work, *begun).puzzle;
        }
    }
    return puzzles;
}

/// So that the next launch opens on it.
void rememberOpenPuzzle(Shell& shell) {
    const auto* puzzle = shell.navigator.shown<PuzzleScreen>();
    const QString key = puzzle ? puzzle->work().key : QString();
    if (key != shell.settings.get().openPuzzle) {
        shell.settings.change([&](Settings& settings) { settings.openPuzzle = key; });
    }
}

PuzzleTile tileOf(const PuzzleWork& work) {
    using enum PuzzleTile::State;
    const QString title = Figures::line(work.puzzle.title);
    if (work.isDrawing) {
        return {Drawing, title, work.marks};
    }
    if (work.wasSolved()) {
        return {Solved, title, work.puzzle.goal.value_or(work.marks)};
    }
    return {work.steps.isEmpty() ? New : Begun, {}, work.marks};
}

} // namespace

void PickerScreen::install(Shell& shell) {
    Navigator& navigator = shell.navigator;
    shell.everywhere.bind(PuzzleCommands::puzzles,
                          {[&navigator] { navigator.show<PickerScreen>(); },
                           [&navigator] { return !navigator.shown<PickerScreen>(); }});
    connect(&shell.opener, &OpenController::puzzleOpened, &navigator,
            [&navigator](const Puzzle& puzzle) { navigator.screen<PickerScreen>().solve(puzzle); });

    const QString lastPuzzle = shell.settings.get().openPuzzle;
    rememberOpenPuzzle(shell);
    connect(&navigator, &Navigator::changed, &navigator, [&shell] { rememberOpenPuzzle(shell); });
    if (shell.launch.resumes && shell.launch.files.isEmpty() && !lastPuzzle.isEmpty()) {
        navigator.screen<PickerScreen>().resume(lastPuzzle);
    }
}

PickerScreen::PickerScreen(Shell& shell)
    : Screen(shell.window), page_(new PickerPage(window().commands(), &window())),
      seeds_(shell.launch.seed), store_(shell.store), solving_(window(), store_),
      drawing_(window(), store_, shell.dialogs) {
    shell.navigator.add(solving_);
    shell.navigator.add(drawing_);
    std::ranges::transform(OwnPuzzles::all(), std::back_inserter(own_), PuzzleWork::toSolve);
    bind(PuzzleCommands::randomPuzzle, {[this] { generate(page_->chosenSize()); }});
    bind(PuzzleCommands::deletePuzzle,
         {[this] { askToDelete(); }, [this] { return deletable() != nullptr; }});
    solving_.bind(PuzzleCommands::nextPuzzle, {[this] {
                      store_.listPuzzles(
                          this, [this](const std::vector<PuzzleWork>& saved) { solveNext(saved); });
                  }});
    bind(PuzzleCommands::newDrawing, {[this] {
             open(PuzzleWork::toDraw(page_->chosenSize().width(), page_->chosenSize().height()));
         }});
    for (Screen* screen : std::array<Screen*, 3>{this, &solving_, &drawing_}) {
        screen->bind(ShellCommands::rules, {[this] { openDialog<PuzzleRulesDialog>(&window()); }});
    }
    solving_.bind(PuzzleCommands::backToDrawing, {[this] { open(drawing_.work()); },
                                                  [this] {
                                                      return drawing_.work().isDrawing &&
                                                             cluesOf(drawing_.shown()) ==
                                                                 solving_.work().puzzle.clues;
                                                  }});
    connect(page_, &PickerPage::tileChosen, this, [this](int index) { choose(choices_[index]); });
    connect(&page_->tiles(), &QListWidget::currentRowChanged, this, &Screen::changed);
    connect(&drawing_, &DrawingScreen::playWanted, this, &PickerScreen::solve);
    connect(&solving_, &PuzzleScreen::left, &generating_, &BackgroundWork::cancel);
}

QList<Command> PickerScreen::toolbar() const {
    return {ShellCommands::backToGame, PuzzleCommands::randomPuzzle, PuzzleCommands::newDrawing};
}

void PickerScreen::loadChoices(int current) {
    announce({tr("Choose a puzzle."), Banner::Tone::Plain, {ShellCommands::rules}});
    store_.listPuzzles(this, [this, current](const std::vector<PuzzleWork>& saved) {
        showChoices(saved, current);
    });
}

void PickerScreen::showChoices(const std::vector<PuzzleWork>& saved, int current) {
    choices_ = withProgress(own_, saved);
    const auto solved = std::ranges::count(choices_, true, &PuzzleWork::wasSolved);
    // The player's own unfinished work comes first, and what they solved besides our pictures last.
    auto front = 0;
    for (const PuzzleWork& work : saved) {
        if (!findWork(own_, work.key)) {
            choices_.insert(work.wasSolved() ? choices_.end() : choices_.begin() + front++, work);
        }
    }
    std::vector<PuzzleTile> tiles;
    std::ranges::transform(choices_, std::back_inserter(tiles), tileOf);
    page_->showTiles(tiles, current);
    if (solved > 0) {
        announce({tr("Choose a puzzle. You have solved %1 of the %2 pictures.")
                      .arg(solved)
                      .arg(own_.size()),
                  Banner::Tone::Plain,
                  {ShellCommands::rules}});
    }
}

void PickerScreen::solve(const Puzzle& puzzle) {
    choose(PuzzleWork::toSolve(puzzle));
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
            const PuzzleWork* own = findWork(own_, saved->key);
            open(own ? withProgress({*own}, {*saved}).front() : *saved);
        }
    });
}

void PickerScreen::open(PuzzleWork work) {
    PuzzleScreen& screen = work.isDrawing ? static_cast<PuzzleScreen&>(drawing_) : solving_;
    screen.open(std::move(work));
}

void PickerScreen::solveNext(const std::vector<PuzzleWork>& saved) {
    std::vector<PuzzleWork> pictures = withProgress(own_, saved);
    const auto last = std::ranges::find(pictures, solving_.work().key, &PuzzleWork::key);
    if (last != pictures.end()) {
        std::ranges::rotate(pictures, last + 1);
        pictures.pop_back();
        if (const auto next = std::ranges::find(pictures, false, &PuzzleWork::wasSolved);
            next != pictures.end()) {
            choose(*next);
            return;
        }
    }
    generate({solving_.shown().columns(), solving_.shown().rows()});
}

const PuzzleWork* PickerScreen::deletable() const {
    const auto tile = static_cast<std::size_t>(page_->tiles().currentRow());
    return tile < choices_.size() && !choices_[tile].steps.isEmpty() ? &choices_[tile] : nullptr;
}

void PickerScreen::askToDelete() {
    const PuzzleWork& work = *deletable();
    QString question = work.isDrawing ? tr("Delete this drawing for good?")
                                      : tr("Delete this puzzle and your progress in it?");
    if (findWork(own_, work.key)) {
        question = tr("Delete your progress in this puzzle?");
    }
    confirm(window(), question, tr("Delete"), [this, key = work.key] {
        solving_.forget(key);
        drawing_.forget(key);
        store_.removePuzzle(key);
        loadChoices(page_->tiles().currentRow());
    });
}

void PickerScreen::generate(const QSize& size) {
    announce({tr("Making a puzzle…")});
    generating_.start([this, size, seed = seeds_.next()](const std::stop_token& stop,
                                                         const BackgroundWork::Deliver& deliver) {
        Random random(seed);
        if (const auto picture = generatePicture(size.width(), size.height(), random, stop)) {
            deliver([this, puzzle = puzzleOf(*picture)] { solve(puzzle); });
        }
    });
}

} // namespace flipside
