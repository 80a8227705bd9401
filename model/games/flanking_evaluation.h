#pragma once

#include "model/base/board_features.h"
#include "model/rules/position.h"

namespace flipside {

/// The weights of the handcrafted evaluation that Reversi and YWF share.
struct FlankingWeights {
    /// Mobility approaches `maxMobility`, and is half of it at `movesForHalf` moves: the first few
    /// moves matter most.
    Score maxMobility = 0;
    int movesForHalf = 1;
    Score cornerMove = 0;
    /// For each empty square next to an opposing piece.
    Score potentialMobility = 0;
    Score corner = 0;
    Score stablePiece = 0;
    Score edgePiece = 0;
    /// These two count only while their corner is empty.
    Score xSquare = 0;
    Score cSquare = 0;
};

/// The score of the mover's side alone. `moves` are the empty squares that it can play on.
template <const FlankingWeights& W, GamePosition P>
Score sideScore(const P& position, Bitboard<P::size> moves) {
    using Squares = Grid<P::size>;
    using Features = BoardFeatures<P::size>;
    const auto own = position.own();
    const auto empty = position.empty();
    const int mobility = countBits(moves);
    return W.maxMobility * mobility / (mobility + W.movesForHalf) +
           W.cornerMove * countBits(moves & Squares::corners) +
           W.potentialMobility * countBits(Squares::neighbours(position.theirs()) & empty) +
           W.corner * countBits(own & Squares::corners) +
           W.stablePiece * countBits(Features::anchored(own)) +
           W.edgePiece * countBits(own & Squares::edges) +
           W.xSquare * countBits(own & Features::xSquares(empty)) +
           W.cSquare * countBits(own & Features::cSquares(empty));
}

} // namespace flipside
