#pragma once

#include "model/rules/flanking.h"

namespace flipside {

/// The rules of Reversi, on a board of any even size.
template <int Size>
class ReversiPosition {
public:
    using Squares = Grid<Size>;
    using Bits = Bitboard<Size>;

    static constexpr int size = Size;
    static constexpr bool bansRepetition = false;

    static ReversiPosition start() {
        constexpr int high = Size / 2;
        constexpr int low = high - 1;
        return {Squares::at(high, low) | Squares::at(low, high),
                Squares::at(low, low) | Squares::at(high, high), Side::Black};
    }

    static ReversiPosition from(const Board& board) {
        const Side mover = board.sideToMove;
        return {Squares::squaresWith(board, pieceOf(mover)),
                Squares::squaresWith(board, pieceOf(other(mover))), mover};
    }

    Board board() const { return Squares::boardOf(own_, theirs_, mover_); }

    Side sideToMove() const { return mover_; }
    Bits own() const { return own_; }
    Bits theirs() const { return theirs_; }
    Bits empty() const { return Squares::all & ~(own_ | theirs_); }
    /// Scores are for the mover, so which colour that is makes no difference.
    std::uint64_t hash() const { return hashBits(hashBits(0, own_), theirs_); }

    Bits playable() const { return Flanking<Size>::origins(own_, theirs_) & empty(); }
    Bits flips(Cell cell) const { return Flanking<Size>::flanked(cell, own_, theirs_); }

    CellList<Size> moves(const Path& /*path*/) const {
        auto list = Squares::cells(playable());
        if (list.empty() && passed().playable() != 0) {
            list.add(passCell);
        }
        return list;
    }

    bool isOver(const Path& /*path*/) const { return playable() == 0 && passed().playable() == 0; }

    ReversiPosition passed() const { return {theirs_, own_, other(mover_)}; }
    ReversiPosition play(Cell cell) const {
        return cell == passCell ? passed() : play(cell, flips(cell));
    }
    ReversiPosition play(Cell cell, Bits flipped) const {
        return {theirs_ ^ flipped, own_ | flipped | Squares::bit(cell), other(mover_)};
    }

    Refusal whyNot(Cell cell, const Path& /*path*/) const {
        return (empty() & Squares::bit(cell)) != 0 ? Refusal::FlanksNothing : Refusal::SquareTaken;
    }

    int pieceLead() const { return countBits(own_) - countBits(theirs_); }

    /// As in tournaments, the empty squares go to the winner.
    Score finalMargin() const {
        const int lead = pieceLead();
        if (lead == 0) {
            return 0;
        }
        const int empties = countBits(empty());
        return (lead > 0 ? lead + empties : lead - empties) * onePiece;
    }

private:
    ReversiPosition(Bits own, Bits theirs, Side mover)
        : own_(own), theirs_(theirs), mover_(mover) {}

    Bits own_;
    Bits theirs_;
    Side mover_;
};

} // namespace flipside
