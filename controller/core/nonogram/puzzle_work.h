#pragma once

#include "model/base/edit_history.h"
#include "model/nonogram/puzzle.h"
#include "model/nonogram/solving_time.h"

#include <QByteArray>
#include <QStringList>

namespace flipside {

/// A puzzle being solved or a picture being drawn, as it is kept between runs.
struct PuzzleWork {
    static constexpr int formatVersion = 1;

    /// The key follows from the clues, so a puzzle is the same one wherever it came from.
    static PuzzleWork toSolve(Puzzle puzzle);
    static PuzzleWork toDraw(int columns, int rows);

    /// Empty if the text is damaged, or from a newer version.
    static std::optional<PuzzleWork> fromJson(const QByteArray& text);
    QByteArray toJson() const;

    /// Whether the grid, its history and a drawing's title are the same. The time spent may differ.
    bool hasSameMarks(const PuzzleWork& other) const;
    /// Empty if the steps do not lead to `marks`.
    std::optional<EditHistory<Marks>> history() const;
    /// Catches up with a history after one edit, undo or redo.
    void follow(const EditHistory<Marks>& edits);

    /// Names its file.
    QString key;
    bool isDrawing = false;
    /// Of a drawing, only the title and the size count.
    Puzzle puzzle;
    /// From a blank grid. Those past the cursor can be redone.
    QStringList steps;
    int cursor = 0;
    /// At the cursor.
    Marks marks;
    SolvingTime time;

    bool wasSolved() const { return time.wasSolved; }
};

} // namespace flipside
