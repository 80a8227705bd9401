#pragma once

#include "model/coach/prover.h"
#include "model/coach/variation.h"

namespace flipside {

/// Two lines from one position, as one side sees them. The worse move's line is the good one for
/// the opponent, and the better move's for the mover, so most ideas are found in both by one test.
struct Viewpoint {
    Side side;
    Side rival;
    const Variation& good;
    const Variation& bad;
    Prover& prover;
    /// What the worse move loses, in discs.
    double loss;

    const Snapshot& start() const { return good.start(); }
    int size() const { return start().size(); }
    bool isMover() const { return start().mover() == side; }
    Viewpoint reversed() const { return {rival, side, bad, good, prover, loss}; }

    /// Whether a pass in one line is a pass in the other too, up to a ply.
    bool keepStep(int last) const;
    /// Where the bad line has made as many moves as the good one has at a ply.
    int matchingPly(int ply) const { return bad.plyOfMove(good.movesUpTo(ply)); }
    /// How far the bad line is shown, when the good one is shown up to a ply.
    int shownOfBad(int ply) const;
    /// The plies of the good line, up to one, at which this side does not pass.
    std::vector<int> pliesUpTo(int last) const;
    /// Whether a search without the good line's move at a ply gives up much of the gain. The first
    /// move is always a key move.
    bool isKeyMove(int ply) const;
    /// Why the bad line lacks the move that the good one has at a ply, if there is a plain reason.
    std::optional<Statement> lackOfMove(int ply) const;
};

/// An idea that is true of the two lines. Whether it is the cause is judged afterwards.
struct Finding {
    Statement good;
    Statement bad;
    bool startsWithBad = false;
    /// How far the lines must be shown.
    int lastPly = 0;
    /// The wall, the region, the edge or the diagonal.
    SquareSet area;
    /// If the bad line's is another.
    std::optional<SquareSet> badArea;
    /// For the ledger: the moves that belong to the idea, and the squares that it is fought over.
    SquareSet moves;
    SquareSet stake;
};

using MaybeFinding = std::optional<Finding>;

/// Even an idea that is plain at once is shown up to this ply.
inline constexpr int shortestShown = 3;

} // namespace flipside
