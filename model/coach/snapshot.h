#pragma once

#include "model/coach/board_facts.h"
#include "model/coach/landmarks.h"

namespace flipside {

/// What a teacher would see in one position, for both sides as if it were their turn.
class Snapshot {
public:
    Snapshot(const Game& game, StatePtr state);

    const StatePtr& state() const { return state_; }
    const Board& board() const { return state_->board(); }
    int size() const { return board().size; }
    Side mover() const { return state_->sideToMove(); }

    SquareSet empty() const { return empty_; }
    SquareSet grey() const { return SquareSet::with(board(), Piece::Grey); }
    SquareSet discs(Side side) const { return discs_[side]; }
    SquareSet corners(Side side) const { return discs_[side] & cornersOn(size()); }
    SquareSet stable(Side side) const { return stable_[side]; }
    SquareSet frontier(Side side) const { return discs_[side] & empty_.neighbours(); }
    /// Pieces that are off the frontier, and touch a grey piece that is on it.
    SquareSet shielded(Side side) const {
        return (discs_[side] - frontier(side)) & (grey() & empty_.neighbours()).neighbours();
    }
    SquareSet moves(Side side) const { return moves_[side]; }
    /// Those that concede no new corner.
    SquareSet safeMoves(Side side) const { return safeMoves_[side]; }
    /// Safe ones that are not beside an empty corner.
    SquareSet easyMoves(Side side) const {
        return safeMoves_[side] - (cornersOn(size()) & empty_).neighbours();
    }
    /// Those whose flips touch at most two empty squares.
    SquareSet quietMoves(Side side) const { return quietMoves_[side]; }

    /// The move must be legal for that side.
    StatePtr after(Side side, Square move) const { return turns_[side]->after(move); }
    SquareSet flips(Side side, Square move) const;
    /// The empty squares that those flips touch once the move is made.
    SquareSet exposure(Side side, Square move) const {
        return (flips(side, move).neighbours() & empty_) - move;
    }
    /// Whether a side has every disc on the long diagonal of an empty corner, its X-square too.
    bool controlsDiagonal(Side side, Square corner) const;
    /// Whether a side has all of an edge but its corners and the C-square at this end, and those
    /// are empty.
    bool isUnbalanced(Side side, const Edge& edge) const;

private:
    StatePtr state_;
    PerSide<StatePtr> turns_;
    SquareSet empty_;
    PerSide<SquareSet> discs_;
    PerSide<SquareSet> stable_;
    PerSide<SquareSet> moves_;
    PerSide<SquareSet> safeMoves_;
    PerSide<SquareSet> quietMoves_;
};

} // namespace flipside
