#pragma once

#include "model/nonogram/puzzle.h"

#include <stop_token>

namespace flipside {

struct PuzzleHint {
    enum class Kind : std::uint8_t {
        /// `square` is marked as it is in no solution.
        WrongMark,
        /// `line` contradicts its clue.
        WrongLine,
        /// No mark is wrong on its own, but together they lead nowhere.
        DeadEnd,
        /// The clue of `line` and its marks show that `square` must be `mark`.
        LineLogic,
        /// No line alone gives a cell, but `square` must be `mark`.
        DeepLogic,
        /// Nothing is forced; `square` is `mark` in one solution.
        FreeChoice,
        NoSolution,
        Undecided,
    };

    Kind kind = Kind::Undecided;
    std::optional<Line> line;
    std::optional<Square> square;
    Mark mark = Mark::Blank;
};

/// For a grid that is not solved yet.
PuzzleHint findHint(const Clues& clues, const Marks& marks, const std::stop_token& stop = {});

} // namespace flipside
