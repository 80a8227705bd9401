#include "model/nonogram/marks.h"

#include "model/base/grid_edits.h"

namespace flipside {

std::vector<Line> Marks::lines() const {
    std::vector<Line> all;
    all.reserve(rows_ + columns_);
    for (int index = 0; index < rows_ + columns_; ++index) {
        all.push_back({index < rows_, index < rows_ ? index : index - rows_});
    }
    return all;
}

std::vector<Square> Marks::squaresWith(Mark mark) const {
    std::vector<Square> squares;
    for (std::size_t index = 0; index < cells_.size(); ++index) {
        if (cells_[index] == mark) {
            squares.push_back(squareOf(index));
        }
    }
    return squares;
}

std::string digitsOf(const Marks& marks) {
    std::string digits;
    for (const Mark mark : marks.cells()) {
        digits += mark == Mark::Filled ? '1' : '0';
    }
    return digits;
}

Square straightened(Square start, Square end) {
    const bool isAcross = std::abs(end.column - start.column) >= std::abs(end.row - start.row);
    return isAcross ? Square{end.column, start.row} : Square{start.column, end.row};
}

Marks afterDrag(Marks marks, Square start, Square end, Mark mark) {
    const bool clears = marks[start] == mark;
    for (const Square square : squaresAlong(start, straightened(start, end))) {
        if (square == start || marks[square] == (clears ? mark : Mark::Blank)) {
            marks[square] = clears ? Mark::Blank : mark;
        }
    }
    return marks;
}

} // namespace flipside
