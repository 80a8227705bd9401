#include "controller/desktop/picker_controller.h"

#include "controller/core/puzzle_files.h"
#include "model/nonogram/generator.h"
#include "view/dialogs/puzzle_rules_dialog.h"

namespace flipside {
namespace {

PuzzleTile tileOf(const PuzzleWork& work) {
    using enum PuzzleTile::State;
    const QString title = QString::fromStdString(work.puzzle.title);
    if (work.isDrawing) {
        return {Drawing, title, work.marks};
    }
    if (work.wasSolved) {
        return {Solved, title, work.puzzle.goal.value_or(work.marks)};
    }
    return {work.steps.isEmpty() ? New : Begun, {}, work.marks};
}

} // namespace

PickerController::PickerController(MainWindow& window, const FileDialogs& dialogs,
                                   const QString& dataPath, std::uint64_t seed)
    : Scene(window), page_(new PickerPage(window.commands(), &window)), seeds_(seed),
      store_(dataPath), solving_(window, store_), drawing_(window, store_, dialogs) {
    bind(Command::RandomPuzzle, {[this] { generate(); }});
    bind(Command::NewDrawing, {[this] {
             open(PuzzleWork::toDraw(page_->chosenSize().width(), page_->chosenSize().height()));
         }});
    for (Scene* scene : std::array<Scene*, 3>{this, &solving_, &drawing_}) {
        scene->bind(Command::Rules, {[&window] { openDialog<PuzzleRulesDialog>(&window); }});
    }
    solving_.bind(Command::BackToDrawing, {[this] { open(drawing_.work()); },
                                           [this] {
                                               return drawing_.work().isDrawing &&
                                                      cluesOf(drawing_.shown()) ==
                                                          solving_.work().puzzle.clues;
                                           }});
    connect(page_, &PickerPage::tileChosen, this, [this](int index) { choose(choices_[index]); });
    connect(&drawing_, &DrawingController::playWanted, this, &PickerController::solve);
    connect(&store_, &PuzzleStore::trouble, this,
            [&window](const QString& message) { window.alert(message); });
}

QList<Command> PickerController::toolbar() const {
    return {Command::BackToGame, Command::RandomPuzzle, Command::NewDrawing};
}

std::vector<Puzzle> PickerController::ownPuzzles() {
    std::vector<Puzzle> puzzles;
    for (const QFileInfo& file : QDir(":/puzzles").entryInfoList(QDir::Files, QDir::Name)) {
        puzzles.push_back(PuzzleFiles::read(file.filePath()));
    }
    return puzzles;
}

void PickerController::enter() {
    announce({tr("Choose a puzzle."), Banner::Tone::Plain, {Command::Rules}});
    store_.loadAll([this](const std::vector<PuzzleWork>& saved) { showChoices(saved); });
}

void PickerController::showChoices(const std::vector<PuzzleWork>& saved) {
    choices_.clear();
    for (const Puzzle& puzzle : ownPuzzles()) {
        choices_.push_back(PuzzleWork::toSolve(puzzle));
    }
    const auto own = std::ssize(choices_);
    for (const PuzzleWork& work : saved) {
        const auto known = std::ranges::find(choices_, work.key, &PuzzleWork::key);
        if (known == choices_.end()) {
            choices_.push_back(work);
        } else {
            *known = work;
        }
    }
    const auto solved = std::count_if(choices_.begin(), choices_.begin() + own,
                                      std::mem_fn(&PuzzleWork::wasSolved));
    // The player's own unfinished work comes first, and what they solved besides our pictures last.
    std::vector<PuzzleWork> others(choices_.begin() + own, choices_.end());
    choices_.resize(own);
    auto front = 0;
    for (PuzzleWork& work : others) {
        choices_.insert(work.wasSolved ? choices_.end() : choices_.begin() + front++,
                        std::move(work));
    }

    std::vector<PuzzleTile> tiles;
    std::ranges::transform(choices_, std::back_inserter(tiles), tileOf);
    page_->showTiles(tiles);
    if (solved > 0) {
        announce(
            {tr("Choose a puzzle. You have solved %1 of the %2 pictures.").arg(solved).arg(own),
             Banner::Tone::Plain,
             {Command::Rules}});
    }
}

void PickerController::solve(const Puzzle& puzzle) {
    choose(PuzzleWork::toSolve(puzzle));
}

void PickerController::choose(const PuzzleWork& work) {
    store_.load(work.key, [this, work](const std::optional<PuzzleWork>& saved) {
        PuzzleWork fresh = work.isDrawing
                               ? PuzzleWork::toDraw(work.marks.columns(), work.marks.rows())
                               : PuzzleWork::toSolve(work.puzzle);
        PuzzleWork chosen = saved.value_or(std::move(fresh));
        // The same clues may have come again under a new title.
        chosen.puzzle = work.puzzle;
        open(std::move(chosen));
    });
}

void PickerController::resume(const QString& key) {
    store_.load(key, [this](const std::optional<PuzzleWork>& saved) {
        if (saved) {
            open(*saved);
        }
    });
}

void PickerController::open(PuzzleWork work) {
    PuzzleSceneController& scene =
        work.isDrawing ? static_cast<PuzzleSceneController&>(drawing_) : solving_;
    scene.open(std::move(work));
}

void PickerController::generate() {
    announce({tr("Making a puzzle…")});
    generating_.start([this, size = page_->chosenSize(), seed = seeds_.next()](
                          const std::stop_token& stop, const BackgroundWork::Deliver& deliver) {
        Random random(seed);
        if (const auto picture = generatePicture(size.width(), size.height(), random, stop)) {
            deliver([this, puzzle = puzzleOf(*picture)] { solve(puzzle); });
        }
    });
}

} // namespace flipside
