#pragma once

#include "model/rules/flanking.h"

namespace flipside {

/// The rules of YWF. A move onto an empty square is a Play, and one onto a grey piece a Change.
class YwfPosition {
public:
    static constexpr int size = 9;
    static constexpr bool bansRepetition = true;

    using Squares = Grid<size>;
    using Bits = Bitboard<size>;

    static YwfPosition start();
    static YwfPosition from(const Board& board);
    Board board() const;

    Side sideToMove() const { return mover_; }
    Bits own() const { return own_; }
    Bits theirs() const { return theirs_; }
    Bits grey() const { return grey_; }
    Bits empty() const { return Squares::all & ~(own_ | theirs_ | grey_); }
    /// 1 on the mover's side, 0 in the centre, -1 on the opponent's.
    int token() const { return token_; }

    /// Covers all that the repetition ban compares: pieces, token and side to move.
    std::uint64_t hash() const {
        // The bits above the board carry the token and the side.
        const Bits turn = 2 * (token_ + 1) + static_cast<int>(mover_);
        return hashBits(hashBits(hashBits(0, own_), theirs_), grey_ | turn << (size * size));
    }

    /// Every square from which the mover flanks, whatever stands on it.
    Bits flankingSquares() const { return Flanking<size>::origins(own_, theirs_ | grey_); }

    CellList<size> moves(const Path& path) const {
        if (empty() == 0) {
            return Squares::cells(0);
        }
        auto list = Squares::cells(actions(path));
        if (list.empty() && passed().actions(path) != 0) {
            list.add(passCell);
        }
        return list;
    }

    bool isOver(const Path& path) const {
        return (flankingSquares() & empty()) == 0 && moves(path).empty();
    }
    bool isReversible(Cell cell) const {
        return cell == passCell || (grey_ & Squares::bit(cell)) != 0;
    }

    YwfPosition passed() const { return {theirs_, own_, grey_, -token_, other(mover_)}; }

    YwfPosition play(Cell cell) const {
        if (cell == passCell) {
            return passed();
        }
        const Bits origin = Squares::bit(cell);
        const Bits flanked = Flanking<size>::flanked(cell, own_, theirs_ | grey_);
        const int token = (grey_ & origin) != 0 ? token_ - 1 : token_;
        return {theirs_ & ~flanked, own_ | origin | (grey_ & flanked),
                (grey_ & ~flanked & ~origin) | (theirs_ & flanked), -token, other(mover_)};
    }

    Refusal whyNot(Cell cell, const Path& path) const;

    int pieceLead() const { return countBits(own_) - countBits(theirs_); }
    /// On equal counts the token decides, and is worth half a piece.
    Score finalMargin() const {
        return pieceLead() != 0 ? pieceLead() * onePiece : token_ * onePiece / 2;
    }
    void explain(Outcome& outcome) const { outcome.byTieBreak = pieceLead() == 0 && token_ != 0; }

private:
    YwfPosition(Bits own, Bits theirs, Bits grey, int token, Side mover)
        : own_(own), theirs_(theirs), grey_(grey), token_(token), mover_(mover) {}

    /// The Plays, and the Changes that the token and the ban on repetition allow.
    Bits actions(const Path& path) const {
        const Bits flanking = flankingSquares();
        Bits changes = token_ >= 0 ? flanking & grey_ : 0;
        for (Bits left = path.isFresh() ? 0 : changes; left != 0; left &= left - 1) {
            const Cell cell = firstCell(left);
            if (path.contains(play(cell).hash())) {
                changes ^= Squares::bit(cell);
            }
        }
        return (flanking & empty()) | changes;
    }

    Bits own_;
    Bits theirs_;
    Bits grey_;
    int token_;
    Side mover_;
};

} // namespace flipside
