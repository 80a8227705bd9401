#pragma once

#include "model/base/move.h"

#include <algorithm>
#include <cmath>
#include <vector>

/// Edits that suit any grid with `columns()`, `rows()` and a cell for each Square.
namespace flipside {

/// Moves what is on each square to `destination(square)`.
template <class Cells, class Destination>
Cells rearranged(const Cells& grid, const Destination& destination) {
    Cells result = grid;
    for (int row = 0; row < grid.rows(); ++row) {
        for (int column = 0; column < grid.columns(); ++column) {
            result[destination(Square{column, row})] = grid[Square{column, row}];
        }
    }
    return result;
}

/// By one square, right and down for 1, left and up for -1. What leaves one side enters at the
/// other.
template <class Cells>
Cells shifted(const Cells& grid, int right, int down) {
    return rearranged(grid, [&](Square from) {
        return Square{(from.column + right + grid.columns()) % grid.columns(),
                      (from.row + down + grid.rows()) % grid.rows()};
    });
}

/// Left and right change places.
template <class Cells>
Cells mirrored(const Cells& grid) {
    return rearranged(
        grid, [&](Square from) { return Square{grid.columns() - 1 - from.column, from.row}; });
}

/// A quarter turn clockwise, of a square grid.
template <class Cells>
Cells rotated(const Cells& grid) {
    return rearranged(grid,
                      [&](Square from) { return Square{grid.rows() - 1 - from.row, from.column}; });
}

/// The squares that a straight stroke crosses, both ends included.
inline std::vector<Square> squaresAlong(Square from, Square to) {
    const int steps = std::max(std::abs(to.column - from.column), std::abs(to.row - from.row));
    std::vector<Square> squares{from};
    for (int step = 1; step <= steps; ++step) {
        const auto between = [&](int a, int b) {
            return static_cast<int>(std::lround(a + 1.0 * (b - a) * step / steps));
        };
        squares.push_back({between(from.column, to.column), between(from.row, to.row)});
    }
    return squares;
}

} // namespace flipside
