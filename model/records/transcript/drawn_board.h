#pragma once

#include "model/base/board.h"
#include "model/base/text.h"

/// Boards that are drawn over several lines, and the words that people put round a board.
/// Lines are given ASCII-folded.
namespace flipside {

/// The squares, as one word, of the board whose top row is `line`. Its other rows are taken from
/// `following`. Empty, with nothing taken, if no board starts here.
std::string takeDrawnBoard(std::string_view line, LineReader& following);

/// "a b c d e f g h".
bool isColumnHeading(std::string_view line);
/// "Legal moves: c4 d3": choices, which must not be played.
bool listsLegalMoves(std::string_view line);

/// "White to move", "Turn: O", or the name of a side alone.
std::optional<Side> sideAnnouncedIn(std::string_view line);

struct BoardCaption {
    std::optional<Side> sideToMove;
    std::optional<Side> token;
    /// Where the line that gave the side ends.
    std::size_t end = 0;
};

/// What the next few lines say of a board.
BoardCaption readCaption(LineReader lines, Board board);

} // namespace flipside
