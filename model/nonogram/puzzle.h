#pragma once

#include "model/nonogram/marks.h"

#include <optional>

namespace flipside {

/// The lengths of a line's blocks, in order.
using Clue = std::vector<int>;

/// One of something for each row and each column.
template <class T>
struct PerLine {
    std::vector<T> rows;
    std::vector<T> columns;

    const T& operator[](Line line) const { return (line.isRow ? rows : columns)[line.index]; }
    T& operator[](Line line) { return (line.isRow ? rows : columns)[line.index]; }
    bool operator==(const PerLine&) const = default;
};

using Clues = PerLine<Clue>;

struct Puzzle {
    std::string title;
    std::string author;
    Clues clues;
    /// The picture that the author had in mind. Any other that fits the clues wins too.
    std::optional<Marks> goal;

    bool operator==(const Puzzle&) const = default;
};

Clues cluesOf(const Marks& picture);
Marks blankGridFor(const Clues& clues);
Puzzle puzzleOf(const Marks& picture, std::string title = {});

} // namespace flipside
