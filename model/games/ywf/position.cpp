#include "model/games/ywf/position.h"

namespace flipside {

YwfPosition YwfPosition::start() {
    constexpr auto at = Squares::at;
    return {at(4, 3) | at(5, 4) | at(3, 5), at(5, 3) | at(3, 4) | at(4, 5),
            at(3, 3) | at(4, 4) | at(5, 5), 0, Side::Black};
}

YwfPosition YwfPosition::from(const Board& board) {
    const Side mover = board.sideToMove;
    const int token = board.token == mover ? 1 : -1;
    return {Squares::squaresWith(board, pieceOf(mover)),
            Squares::squaresWith(board, pieceOf(other(mover))),
            Squares::squaresWith(board, Piece::Grey), board.token ? token : 0, mover};
}

Board YwfPosition::board() const {
    Board result = Squares::boardOf(own_, theirs_, mover_);
    if (token_ != 0) {
        result.token = token_ > 0 ? mover_ : other(mover_);
    }

    Squares::place(result, grey_, Piece::Grey);
    return result;
}

Refusal YwfPosition::whyNot(Cell cell, const Path& /*path*/) const {
    const Bits square = Squares::bit(cell);
    if ((empty() & square) != 0) {
        return Refusal::FlanksNothing;
    }
    if ((grey_ & square) == 0) {
        return Refusal::SquareTaken;
    }
    if (token_ < 0) {
        return Refusal::ChangeLacksToken;
    }
    return (flankingSquares() & square) == 0 ? Refusal::ChangeFlanksNothing
                                             : Refusal::ChangeRepeats;
}

} // namespace flipside
