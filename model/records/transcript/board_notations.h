#pragma once

#include "model/base/board.h"
#include "model/base/text.h"

/// The ways of writing a position that are not board strings: GGS's, FEN, digits and gpdb.
namespace flipside {

struct NotatedBoard {
    /// Empty if the notation is plain but its squares make no board.
    std::optional<Board> board;
    bool statesSide = false;
    /// Moves or a remark.
    std::string rest;
    std::string title;
    std::string comment;
};

/// `line` is `raw` in ASCII. A board in digits may take more rows from `following`.
std::optional<NotatedBoard> takeNotatedBoard(std::string_view line, std::string_view raw,
                                             LineReader& following);

/// Whether a text is a gpdb file, whose lines that start with `#` are full of squares and drawings.
bool isGpdb(std::string_view text);

} // namespace flipside
