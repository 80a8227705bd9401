#pragma once

#include "model/base/bitboard.h"
#include "model/rules/position.h"

#include <array>

namespace flipside {

/// The rules of tic-tac-toe. Black plays the crosses.
class TicTacToePosition {
public:
    static constexpr int size = 3;
    static constexpr bool bansRepetition = false;

    using Squares = Grid<size>;
    using Bits = Bitboard<size>;

    /// In octal, a digit is a row.
    static constexpr std::array<Bits, 8> lines{0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

    static TicTacToePosition start() { return {0, 0, Side::Black}; }

    static TicTacToePosition from(const Board& board) {
        const Side mover = board.sideToMove;
        return {Squares::squaresWith(board, pieceOf(mover)),
                Squares::squaresWith(board, pieceOf(other(mover))), mover};
    }

    Board board() const { return Squares::boardOf(own_, theirs_, mover_); }

    /// A line that the pieces fill, or none.
    static Bits fullLine(Bits pieces) {
        const auto* found =
            std::ranges::find_if(lines, [pieces](Bits line) { return (pieces & line) == line; });
        return found == lines.end() ? 0 : *found;
    }

    Side sideToMove() const { return mover_; }
    Bits own() const { return own_; }
    Bits theirs() const { return theirs_; }
    Bits empty() const { return Squares::all & ~(own_ | theirs_); }
    std::uint64_t hash() const { return hashBits(hashBits(0, own_), theirs_); }

    CellList<size> moves(const Path& path) const {
        return Squares::cells(isOver(path) ? 0 : empty());
    }
    bool isOver(const Path& /*path*/) const { return empty() == 0 || winningLine() != 0; }
    TicTacToePosition play(Cell cell) const {
        return {theirs_, own_ | Squares::bit(cell), other(mover_)};
    }
    Refusal whyNot(Cell /*cell*/, const Path& /*path*/) const { return Refusal::SquareTaken; }

    int pieceLead() const { return countBits(own_) - countBits(theirs_); }

    /// A win is worth one piece, and a hair more the sooner it comes.
    Score finalMargin() const {
        if (winningLine() == 0) {
            return 0;
        }
        const Score win = onePiece + countBits(empty());
        return (winningLine() & own_) != 0 ? win : -win;
    }

    void explain(Outcome& outcome) const {
        for (const Cell cell : Squares::cells(winningLine())) {
            outcome.line.push_back({cell % size, cell / size});
        }
    }

private:
    TicTacToePosition(Bits own, Bits theirs, Side mover)
        : own_(own), theirs_(theirs), mover_(mover) {}

    /// Only a set-up position can give the mover a line.
    Bits winningLine() const { return fullLine(theirs_) != 0 ? fullLine(theirs_) : fullLine(own_); }

    Bits own_;
    Bits theirs_;
    Side mover_;
};

} // namespace flipside
