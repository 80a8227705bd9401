#pragma once

#include "model/base/move.h"

#include <cstdint>
#include <string>
#include <vector>

namespace flipside {

/// A line and two more places must fit the solver's 128 bits.
inline constexpr int maxPuzzleSize = 125;

/// To the solver, Blank is a cell that is not known yet, and Crossed one that is known to be empty.
enum class Mark : std::uint8_t { Blank, Filled, Crossed };

struct Line {
    bool isRow = true;
    int index = 0;

    Square at(int place) const { return isRow ? Square{place, index} : Square{index, place}; }
    bool operator==(const Line&) const = default;
};

/// The grid of a picture puzzle.
class Marks {
public:
    Marks() = default;
    Marks(int columns, int rows)
        : columns_(columns), rows_(rows), cells_(static_cast<std::size_t>(columns) * rows) {}

    int columns() const { return columns_; }
    int rows() const { return rows_; }
    int length(Line line) const { return line.isRow ? columns_ : rows_; }
    /// The rows, then the columns.
    std::vector<Line> lines() const;

    Mark& operator[](Square square) { return cells_[square.row * columns_ + square.column]; }
    Mark operator[](Square square) const { return cells_[square.row * columns_ + square.column]; }
    /// Row by row.
    const std::vector<Mark>& cells() const { return cells_; }
    Square squareOf(std::size_t index) const {
        return {static_cast<int>(index) % columns_, static_cast<int>(index) / columns_};
    }
    std::vector<Square> squaresWith(Mark mark) const;

    bool operator==(const Marks&) const = default;

private:
    int columns_ = 0;
    int rows_ = 0;
    std::vector<Mark> cells_;
};

/// `1` for filled and `0` for anything else, row by row.
std::string digitsOf(const Marks& marks);

/// The end of a drag, moved onto the row or the column of its start, whichever is nearer.
Square straightened(Square start, Square end);

/// A straight drag that puts `mark` on blank cells, or clears that mark if it starts on one. It
/// leaves all other marks alone, except the one that it starts on.
Marks afterDrag(Marks marks, Square start, Square end, Mark mark);

} // namespace flipside
