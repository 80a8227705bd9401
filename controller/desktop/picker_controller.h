#pragma once

#include "controller/desktop/drawing_controller.h"
#include "controller/desktop/solving_controller.h"
#include "model/game/random.h"
#include "view/puzzle/picker_page.h"

namespace flipside {

/// The scene in which a picture puzzle is chosen. It owns the two in which one is solved or drawn.
class PickerController : public Scene {
    Q_OBJECT

public:
    PickerController(MainWindow& window, const FileDialogs& dialogs, const QString& dataPath,
                     std::uint64_t seed);

    PickerPage* page() override { return page_; }
    Banner& banner() override { return page_->banner(); }
    QString title() const override { return tr("Picture Puzzles"); }
    QList<Command> toolbar() const override;
    void enter() override;
    void leave() override { generating_.cancel(); }

    SolvingController& solving() { return solving_; }
    DrawingController& drawing() { return drawing_; }
    const PuzzleStore& store() const { return store_; }

    /// Goes on from where it was left, if it has been begun.
    void solve(const Puzzle& puzzle);
    /// Does nothing if there is no work under that key.
    void resume(const QString& key);

    /// The pictures that come with Flipside, the smallest first.
    static std::vector<Puzzle> ownPuzzles();

private:
    void showChoices(const std::vector<PuzzleWork>& saved);
    void choose(const PuzzleWork& work);
    void open(PuzzleWork work);
    void generate();

    PickerPage* page_;
    Random seeds_;
    std::vector<PuzzleWork> choices_;
    PuzzleStore store_;
    SolvingController solving_;
    DrawingController drawing_;
    BackgroundWork generating_;
};

} // namespace flipside
