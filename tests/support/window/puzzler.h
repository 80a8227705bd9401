#pragma once

#include "controller/desktop/nonogram/picker_screen.h"
#include "tests/support/pictures.h"
#include "tests/support/window/window_player.h"

namespace flipside::test {

/// A player at the picture puzzles.
class Puzzler : public WindowPlayer {
public:
    using WindowPlayer::WindowPlayer;

    PickerScreen& picker() { return screen<PickerScreen>(); }
    PuzzleScreen& current() {
        return isOn<DrawingScreen>() ? static_cast<PuzzleScreen&>(picker().drawing())
                                     : picker().solving();
    }
    PuzzleView& view() { return current().page()->puzzleView(); }
    const PuzzlePicture& picture() { return view().puzzleScene().picture(); }
    QString grid() { return textOf(picture().marks); }
    QString says() { return current().banner().text(); }

    /// Waits for the store, and lets the window lay itself out.
    void settle() {
        for (int round = 0; round < 3; ++round) {
            waitUntilSaved();
        }
    }

    void solve(const Puzzle& puzzle) {
        picker().solve(puzzle);
        settle();
    }

    void draw(int columns, int rows) {
        picker().drawing().open(PuzzleWork::toDraw(columns, rows));
        settle();
    }

    QPoint pointAt(Square square) {
        return view().mapFromScene(view().puzzleScene().layout().cellRect(square).center());
    }

    void stroke(const QList<Square>& squares, Qt::MouseButton button = Qt::LeftButton) {
        QList<QPoint> points;
        for (const Square square : squares) {
            points << pointAt(square);
        }
        drag(*view().viewport(), points, button);
    }

    void fill(const Marks& wanted) {
        for (const Square square : wanted.squaresWith(Mark::Filled)) {
            stroke({square});
        }
    }
};

} // namespace flipside::test
