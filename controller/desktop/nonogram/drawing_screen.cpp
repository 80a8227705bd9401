#include "controller/desktop/nonogram/drawing_screen.h"

#include "controller/core/storage/files.h"
#include "model/nonogram/non_format.h"
#include "view/common/painting_commands.h"
#include "view/nonogram/puzzle_commands.h"
#include "view/shell/shell_commands.h"

namespace flipside {

DrawingScreen::DrawingScreen(MainWindow& window, WorkStore& store, const FileDialogs& dialogs)
    : DrawingScreen(window, new DrawingPage(window.commands(), &window), store, dialogs) {}

DrawingScreen::DrawingScreen(MainWindow& window, DrawingPage* page, WorkStore& store,
                             const FileDialogs& dialogs)
    : PuzzleScreen(window, page, store), page_(page), dialogs_(dialogs), saver_(window) {
    bindShifts(page_->puzzleScene());
    bindEdit(PaintingCommands::mirror, mirrored<Marks>);
    for (const Command command : {ShellCommands::save, ShellCommands::saveAs}) {
        bind(command, {[this] { askWhereToSave(); }, [this] { return !isBlank(); }});
    }
    bind(PuzzleCommands::playDrawing,
         {[this] { emit playWanted(puzzle()); }, [this] { return !isBlank(); }});
    connect(&page_->titleField(), &QLineEdit::textEdited, this, [this](const QString& title) {
        ownWork().puzzle.title = title.toStdString();
        save();
    });
}

QList<Command> DrawingScreen::toolbar() const {
    return {PuzzleCommands::puzzles,    ShellCommands::undo, ShellCommands::redo,
            PaintingCommands::clearAll, ShellCommands::save, PuzzleCommands::playDrawing};
}

void DrawingScreen::paint(Stroke& stroke) {
    stroke.paintFreehand(stroke.button == Qt::RightButton ||
                                 history().current()[stroke.start] == Mark::Filled
                             ? Mark::Blank
                             : Mark::Filled);
}

void DrawingScreen::showPuzzle(bool isSettled) {
    page_->showPuzzle(picture());
    if (const QString title = QString::fromStdString(work().puzzle.title);
        title != page_->titleField().text()) {
        page_->titleField().setText(title);
    }
    announce({isBlank() ? tr("Click or drag to draw. The right button rubs out.")
                        : tr("Checking the clues…")});
    if (!isSettled || isBlank()) {
        return;
    }
    thinking().start([this, clues = cluesOf(shown())](const std::stop_token& stop,
                                                      const BackgroundWork::Deliver& deliver) {
        deliver([this, check = checkPuzzle(clues, stop)] { showCheck(check); });
    });
}

void DrawingScreen::showCheck(const PuzzleCheck& check) {
    PuzzlePicture marked = picture();
    marked.inDoubt = check.certain.squaresWith(Mark::Blank);
    page_->showPuzzle(std::move(marked));
    if (check.yieldsToLineLogic) {
        announce({tr("A good puzzle: it has one solution, and needs no guessing."),
                  Banner::Tone::Result});
    } else if (check.solutions == 1) {
        announce({tr("It has one solution, but line logic alone does not reach it."),
                  Banner::Tone::Notice});
    } else if (check.solutions) {
        announce({tr("It has more than one solution. The dotted cells are in doubt."),
                  Banner::Tone::Notice});
    } else {
        announce({tr("Undecided: it is too hard to check in full. The dotted cells are in doubt."),
                  Banner::Tone::Notice});
    }
}

void DrawingScreen::askWhereToSave() {
    const QString title = page_->titleField().text();
    const bool hasWords = std::ranges::any_of(title, [](QChar c) { return c.isLetterOrNumber(); });
    dialogs_.askToSave(tr("Save Puzzle"), hasWords ? title : tr("puzzle"),
                       {{tr("Picture puzzle"), "non"}}, [this](const QString& path) {
                           saver_.write(path, writeNon(puzzle()), [this, path] {
                               dialogs_.remember(path);
                               announce({tr("Saved as %1.").arg(Files::nameOf(path))});
                           });
                       });
}

} // namespace flipside
