#include "tests/support/plain_reversi.h"

namespace flipside::test::plain {
namespace {

std::vector<Move> placements(const Board& board) {
    std::vector<Move> moves;
    for (const Square square : board.squares()) {
        if (board[square] == Piece::Empty && !flankedFrom(board, square).empty()) {
            moves.emplace_back(square);
        }
    }
    return moves;
}

} // namespace

std::vector<Square> flankedFrom(const Board& board, Square origin) {
    constexpr std::array<Square, 8> steps{
        {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};
    const Piece own = pieceOf(board.sideToMove);
    std::vector<Square> flanked;
    for (const Square step : steps) {
        std::vector<Square> run;
        Square at{origin.column + step.column, origin.row + step.row};
        while (board.contains(at) && board[at] != own && board[at] != Piece::Empty) {
            run.push_back(at);
            at = {at.column + step.column, at.row + step.row};
        }
        if (board.contains(at) && board[at] == own) {
            flanked.insert(flanked.end(), run.begin(), run.end());
        }
    }
    return flanked;
}

std::vector<Move> reversiMoves(const Board& board) {
    auto moves = placements(board);
    if (moves.empty() && !placements(reversiAfter(board, Move::pass())).empty()) {
        moves.push_back(Move::pass());
    }
    return moves;
}

Board reversiAfter(Board board, Move move) {
    if (!move.isPass()) {
        for (const Square square : flankedFrom(board, move.square())) {
            board[square] = pieceOf(board.sideToMove);
        }
        board[move.square()] = pieceOf(board.sideToMove);
    }
    board.sideToMove = other(board.sideToMove);
    return board;
}

} // namespace flipside::test::plain
