#pragma once

#include "model/base/board.h"

#include <string_view>

namespace flipside {

/// A square of a grid of move numbers.
struct GridCell {
    static constexpr int highestNumber = 199;

    /// 0 if no move was played there.
    int number = 0;
    /// What stood there at the start.
    Piece disc = Piece::Empty;

    bool isBlank() const { return number == 0 && disc == Piece::Empty; }
};

struct GridRow {
    /// None in a blank line, or in one that only rules the grid.
    std::vector<GridCell> cells;
    /// Whether tabs, bars or commas set the cells apart, so that one may have nothing in it.
    bool isDelimited = false;
};

/// "+--+--+", or what Markdown puts under a heading.
bool isGridRule(std::string_view line);

/// Reads plain text, a row of an HTML table, or the `<param>` of a Hamlet applet. Empty if the line
/// holds anything but cells.
std::optional<GridRow> readGridRow(std::string_view line);

} // namespace flipside
