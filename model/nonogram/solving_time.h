#pragma once

#include "model/base/edit_history.h"
#include "model/nonogram/puzzle.h"

namespace flipside {

/// The time spent on a puzzle, and whether and when it was won.
struct SolvingTime {
    int seconds = 0;
    bool wasSolved = false;
    /// The time of the latest win.
    int secondsToWin = 0;

    /// For a grid that fits its clues. It is a new win if it was painted so, or is the first:
    /// coming back to the picture by Undo or Redo is none.
    void noteSolved(bool wasPainted) {
        secondsToWin = wasPainted || !wasSolved ? seconds : secondsToWin;
        wasSolved = true;
    }

    /// For when the clock starts. Clearing a solved puzzle is playing it again, from zero.
    void resume(const EditHistory<Marks>& history, const Clues& clues) {
        if (history.canUndo() && cluesOf(history.states()[history.cursor() - 1]) == clues) {
            seconds = 0;
        }
    }

    bool operator==(const SolvingTime&) const = default;
};

} // namespace flipside
