#pragma once

#include "controller/desktop/nonogram/drawing_screen.h"
#include "controller/desktop/nonogram/solving_screen.h"
#include "model/base/random.h"
#include "view/nonogram/picker_page.h"

namespace flipside {

/// The screen in which a picture puzzle is chosen. It owns the two in which one is solved or drawn.
class PickerScreen : public Screen {
    Q_OBJECT

public:
    static void install(Shell& shell);
    explicit PickerScreen(Shell& shell);

    PickerPage* page() override { return page_; }
    Banner& banner() override { return page_->banner(); }
    QString title() const override { return tr("Picture Puzzles"); }
    QList<Command> toolbar() const override;
    void enter() override { loadChoices(0); }
    void leave() override { generating_.cancel(); }
    bool isIdle() const override { return generating_.isIdle(); }

    SolvingScreen& solving() { return solving_; }
    DrawingScreen& drawing() { return drawing_; }

    /// Goes on from where it was left, if it has been begun.
    void solve(const Puzzle& puzzle);
    /// Does nothing if there is no work under that key.
    void resume(const QString& key);

private:
    /// `current` is the tile that gets the keyboard.
    void loadChoices(int current);
    void showChoices(const std::vector<PuzzleWork>& saved, int current);
    void choose(const PuzzleWork& work);
    void open(PuzzleWork work);
    void generate(const QSize& size);
    /// The next of our pictures that is not solved, or else a random one of the same size.
    void solveNext(const std::vector<PuzzleWork>& saved);
    /// Null unless the tile under the keyboard has something saved.
    const PuzzleWork* deletable() const;
    void askToDelete();

    PickerPage* page_;
    Random seeds_;
    std::vector<PuzzleWork> own_;
    std::vector<PuzzleWork> choices_;
    WorkStore& store_;
    SolvingScreen solving_;
    DrawingScreen drawing_;
    BackgroundWork generating_;
};

} // namespace flipside
