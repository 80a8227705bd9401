#pragma once

#include "model/coach/claim.h"
#include "model/coach/snapshot.h"

namespace flipside {

/// A line played out. A ply is an index into its moves, passes included, so the side that begins
/// it has the even ones.
class Variation {
public:
    /// The moves must be legal.
    Variation(const Game& game, const Snapshot& start, std::vector<Move> moves);

    int length() const { return static_cast<int>(moves_.size()); }
    bool reachesEnd() const { return end().state()->isOver(); }
    /// Off the board for a pass, and past the end of the line.
    Square squareAt(int ply) const {
        return (ply < length() ? moves_[ply] : Move::pass()).square();
    }
    bool isMove(int ply) const { return ply < length() && !moves_[ply].isPass(); }
    Side moverAt(int ply) const { return ply % 2 == 0 ? start().mover() : other(start().mover()); }
    /// The first ply that a side has.
    int firstPlyOf(Side side) const { return side == start().mover() ? 0 : 1; }

    /// Past the end of the line, these give its last position.
    const Snapshot& before(int ply) const { return snapshots_[std::min(ply, length())]; }
    const Snapshot& after(int ply) const { return before(ply + 1); }
    const Snapshot& start() const { return snapshots_.front(); }
    const Snapshot& end() const { return snapshots_.back(); }
    SquareSet flipsAt(int ply) const;

    /// When a side first plays on one of some squares.
    std::optional<int> plyOn(SquareSet squares, Side side) const;
    /// When the last of some empty squares is filled.
    std::optional<int> plyThatFills(SquareSet squares) const;
    /// How many moves after the first one a ply comes. Passes are not counted.
    int movesUpTo(int ply) const;
    /// The reverse of that, or the last ply.
    int plyOfMove(int later) const;
    Moment momentAt(int ply) const { return {squareAt(ply), movesUpTo(ply)}; }
    /// When a side could first play on a square, from a ply on.
    std::optional<int> plyWithAccess(Square square, Side side, int from = 0) const;

    /// The line up to a ply, and that ply too.
    std::vector<Move> movesThrough(int ply) const;

private:
    std::vector<Move> moves_;
    std::vector<Snapshot> snapshots_;
};

} // namespace flipside
