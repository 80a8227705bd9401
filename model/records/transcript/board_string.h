#pragma once

#include "model/games/game.h"

#include <optional>
#include <string>
#include <string_view>

namespace flipside {

std::optional<Piece> pieceWritten(char letter);

/// A square board from its letters, in any of the usual alphabets. Spaces are skipped.
std::optional<Board> readSquares(std::string_view letters, Side sideToMove = Side::Black);

/// A board at the start of a line, as in OBF: the squares, the side to move, and in YWF the token.
struct BoardLine {
    Board board;
    bool statesSide = false;
    /// Answers, moves or a comment.
    std::string_view rest;
};

std::optional<BoardLine> readBoardLine(std::string_view line);

/// A FEN as Edax writes it: rows from 8 down to 1, `p` for Black and `P` for White, then the side.
std::optional<Board> readFenBoard(std::string_view text);

/// The game that is played on such a board; null if there is none.
const Game* gameFor(const Board& board);

/// What readBoardLine reads.
std::string writeBoardString(const Board& board);

} // namespace flipside
