#include "model/coach/snapshot.h"

namespace flipside {

namespace {

SquareSet changedSquares(const Board& before, const Board& after) {
    SquareSet changed;
    for (int index = 0; index < before.size * before.size; ++index) {
        if (before.pieces[index] != after.pieces[index]) {
            changed |= Square{index % before.size, index / before.size};
        }
    }
    return changed;
}

} // namespace

Snapshot::Snapshot(const Game& game, StatePtr state)
    : state_(std::move(state)), empty_(emptySquares(board())) {
    for (const Side side : bothSides) {
        turns_[side] = withTurn(game, state_, side);
        discs_[side] = discsOf(board(), side);
        stable_[side] = stableDiscs(game, board(), side);
        moves_[side] = playableSquares(*turns_[side]);
    }
    for (const Side side : bothSides) {
        const SquareSet shut = cornersOn(size()) - moves_[other(side)];
        for (const Square move : moves_[side]) {
            const StatePtr next = after(side, move);
            if (!playableSquares(*next).meets(shut)) {
                safeMoves_[side] |= move;
            }
            const SquareSet flipped = changedSquares(board(), next->board()) - move;
            if (((flipped.neighbours() & empty_) - move).size() <= 2) {
                quietMoves_[side] |= move;
            }
        }
    }
}

SquareSet Snapshot::flips(Side side, Square move) const {
    return changedSquares(board(), after(side, move)->board()) - move;
}

bool Snapshot::controlsDiagonal(Side side, Square corner) const {
    return empty_.contains(corner) && discs_[side].contains(xSquareOf(corner, size())) &&
           discs_[side].contains(diagonalFrom(corner, size()) - empty_) &&
           !moves_[other(side)].contains(corner);
}

bool Snapshot::isUnbalanced(Side side, const Edge& edge) const {
    const SquareSet open = SquareSet(edge.corner) | edge.cSquare() | edge.farCorner;
    return empty_.contains(open) && discs_[side].contains(edge.squares() - open);
}

} // namespace flipside
