#pragma once

#include "view/nonogram/puzzle_picture.h"

#include <QRect>

namespace flipside {

/// Where a puzzle's parts lie at one zoom. Units are pixels, so lines stay sharp; the grid's top
/// left corner is the origin, and the clues lie left of it and above it.
struct PuzzleLayout {
    static constexpr int smallestCell = 4;
    static constexpr int largestCell = 64;

    /// The clues never take more than a share of `room`, however large the cells.
    static PuzzleLayout of(const PuzzlePicture& picture, int cell, const QSize& room);
    /// The largest cell with which everything fits.
    static int fittingCell(const PuzzlePicture& picture, const QSize& room);

    QRect grid() const { return {0, 0, size.width() * cell, size.height() * cell}; }
    QRect whole() const { return grid().adjusted(-bands.width(), -bands.height(), 2, 2); }
    QRect cellRect(Square square) const {
        return {square.column * cell, square.row * cell, cell, cell};
    }
    QRect lineRect(Line line) const {
        return cellRect(line.at(0)) |
               cellRect(line.at((line.isRow ? size.width() : size.height()) - 1));
    }

    /// Columns and rows.
    QSize size{0, 0};
    int cell = 1;
    /// The room of one number along a row's clue, and along a column's.
    QSize slot;
    /// The width of the rows' clues, and the height of the columns'.
    QSize bands;
    int fontPixels = 1;
};

} // namespace flipside
