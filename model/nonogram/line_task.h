#pragma once

#include "model/nonogram/puzzle.h"

namespace flipside {

/// One line of a puzzle, in which every cell that is certain is to be marked.
struct LineTask {
    Clue clue;
    std::vector<Mark> marks;

    /// As in "3 1: ..#.x...". Empty unless it is that, and the marks fit the clue.
    static std::optional<LineTask> read(std::string_view text);
    std::string written() const;

    /// The marks, with all that follows from them.
    std::vector<Mark> solution() const;
    bool isSolved() const { return marks == solution(); }
    /// A way for the blocks to lie in which a blank cell is not so. Empty if it must be so.
    std::optional<std::vector<Mark>> counterexample(int cell, Mark mark) const;
    /// The way in which the blocks lie as far to one end as they can.
    std::vector<Mark> packed(bool isToStart) const;
};

} // namespace flipside
