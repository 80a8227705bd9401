#pragma once

#include "model/records/transcript/number_grid.h"

namespace flipside {

/// A board as Edax and Egaroucid print it in a terminal: numbered rows, with remarks beside them.
struct PrintedBoard {
    Board board;
    bool statesSide = false;
    /// The game that led to the board, if Edax shows it alongside.
    std::optional<NumberGrid> history;
};

/// The board whose top row is `line`, which is ASCII-folded. Its other rows are taken from
/// `following`. Empty, with nothing taken, if no board starts here.
std::optional<PrintedBoard> takePrintedBoard(std::string_view line, LineReader& following);

} // namespace flipside
