#pragma once

#include "controller/desktop/nonogram/puzzle_screen.h"
#include "model/nonogram/hint.h"

#include <QTimer>

namespace flipside {

/// The screen in which a picture puzzle is solved.
class SolvingScreen : public PuzzleScreen {
    Q_OBJECT

public:
    SolvingScreen(MainWindow& window, WorkStore& store);

    SolvingPage* page() override { return page_; }
    QString title() const override { return tr("Picture Puzzle"); }
    QList<Command> toolbar() const override;
    void leave() override;

    bool isSolved() const { return cluesOf(history().current()) == work().puzzle.clues; }

protected:
    void paint(Stroke& stroke) override;
    void showPuzzle(bool isSettled) override;

private:
    SolvingScreen(MainWindow& window, SolvingPage* page, WorkStore& store);

    /// Whether this is the player's own drawing, being tried out.
    bool isTrial() const;
    PuzzlePicture picture() const;
    QString caption() const;
    QString time() const;
    void keepTime();
    void tick();
    void askForHint();
    void showHint(const PuzzleHint& hint);
    QString wordsFor(const PuzzleHint& hint) const;

    SolvingPage* page_;
    QTimer clock_;
    /// Since the grid last settled.
    bool hasPainted_ = false;
};

} // namespace flipside
