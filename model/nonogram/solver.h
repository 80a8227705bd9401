#pragma once

#include "model/nonogram/puzzle.h"

#include <stop_token>

namespace flipside {

/// In lines solved, so that a puzzle gets the same answer on every machine.
inline constexpr std::int64_t usualPuzzleEffort = 10'000'000;

struct PuzzleCheck {
    /// 0, 1, or 2 for more. Empty if the effort ran out, or the check was stopped.
    std::optional<int> solutions;
    /// The first that was found.
    std::optional<Marks> solution;
    /// What holds in every solution. Cells that could not be settled are blank.
    Marks certain;
    /// Whether it can be solved one line at a time, with no guessing.
    bool yieldsToLineLogic = false;
};

/// Counts the solutions that agree with the given marks.
PuzzleCheck checkPuzzle(const Clues& clues, const Marks& given, const std::stop_token& stop = {},
                        std::int64_t effort = usualPuzzleEffort);

inline PuzzleCheck checkPuzzle(const Clues& clues, const std::stop_token& stop = {}) {
    return checkPuzzle(clues, blankGridFor(clues), stop);
}

/// As far as line logic gets. The clues must have a solution.
Marks solveByLines(const Clues& clues);

} // namespace flipside
