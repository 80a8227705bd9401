#pragma once

#include "model/games/reversi/engine/discs.h"

namespace flipside::engine {

inline constexpr Score widestWin = squareCount * onePiece;
/// Final margins are even, so this is the narrowest window in a search to the end.
inline constexpr Score finalGrain = 2 * onePiece;

/// A position, and what a search is to find out about it.
struct Node {
    Discs discs;
    Bits moves;
    /// Passes are free, and it is never more than the empty squares.
    int depth;
    int care;
    Score alpha;
    Score beta;

    bool reachesEnd() const { return depth == discs.empties(); }
    Score grain() const { return reachesEnd() ? finalGrain : 1; }
    /// Whether it only asks which side of a bound the score is on.
    bool isProbe() const { return beta - alpha <= grain(); }
};

/// The best of the moves that have been searched at a node.
struct Choice {
    Score score = -widestWin - finalGrain;
    Cell move = passCell;

    void consider(Score other, Cell cell) {
        if (other > score) {
            score = other;
            move = cell;
        }
    }
};

constexpr Score roundedDown(Score score, Score grain) {
    return score - (score % grain + grain) % grain;
}
constexpr Score roundedUp(Score score, Score grain) {
    return -roundedDown(-score, grain);
}

} // namespace flipside::engine
