#pragma once

#include "controller/desktop/nonogram/puzzle_screen.h"
#include "controller/desktop/shell/file_dialogs.h"
#include "controller/desktop/shell/file_saver.h"
#include "model/nonogram/solver.h"

namespace flipside {

/// The screen in which a picture puzzle is drawn.
class DrawingScreen : public PuzzleScreen {
    Q_OBJECT

public:
    DrawingScreen(MainWindow& window, WorkStore& store, const FileDialogs& dialogs);

    DrawingPage* page() override { return page_; }
    QString title() const override { return tr("Draw a Puzzle"); }
    QList<Command> toolbar() const override;

signals:
    void playWanted(const flipside::Puzzle& puzzle);

protected:
    void paint(Stroke& stroke) override;
    void showPuzzle(bool isSettled) override;

private:
    DrawingScreen(MainWindow& window, DrawingPage* page, WorkStore& store,
                  const FileDialogs& dialogs);

    Puzzle puzzle() const { return puzzleOf(shown(), work().puzzle.title); }
    PuzzlePicture picture() const {
        return {.clues = cluesOf(shown()), .marks = shown(), .isDrawing = true};
    }
    bool isBlank() const { return shown().squaresWith(Mark::Filled).empty(); }
    void showCheck(const PuzzleCheck& check);
    void askWhereToSave();

    DrawingPage* page_;
    const FileDialogs& dialogs_;
    FileSaver saver_;
};

} // namespace flipside
