#include "model/coach/board_facts.h"

#include <utility>

namespace flipside {

namespace {

constexpr std::array<Square, 4> axes{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

constexpr Square reversed(Square step) {
    return {-step.column, -step.row};
}

/// The squares whose line along an axis has an empty square.
SquareSet onOpenLines(SquareSet empty, Square axis, SquareSet board) {
    SquareSet open = empty;
    for (SquareSet before; std::exchange(before, open) != open;) {
        open |= (open.shifted(axis) | open.shifted(reversed(axis))) & board;
    }
    return open;
}

} // namespace

SquareSet emptySquares(const Board& board) {
    return SquareSet::with(board, Piece::Empty);
}

SquareSet discsOf(const Board& board, Side side) {
    return SquareSet::with(board, pieceOf(side));
}

SquareSet stableDiscs(const Game& game, const Board& board, Side side) {
    const SquareSet all = SquareSet::all(board.size);
    const SquareSet discs = discsOf(board, side);
    // A Change is played on a piece, so there a full line is no protection.
    const SquareSet playable = game.facts().hasToken ? all : emptySquares(board);
    std::array<SquareSet, axes.size()> exposed;
    for (std::size_t index = 0; index < axes.size(); ++index) {
        const Square axis = axes[index];
        exposed[index] =
            onOpenLines(playable, axis, all) & all.shifted(axis) & all.shifted(reversed(axis));
    }
    for (SquareSet stable;;) {
        SquareSet grown = discs;
        for (std::size_t index = 0; index < axes.size(); ++index) {
            grown = grown - (exposed[index] - stable.shifted(axes[index]) -
                             stable.shifted(reversed(axes[index])));
        }
        if (std::exchange(stable, grown) == grown) {
            return stable;
        }
    }
}

SquareSet frontierDiscs(const Board& board, Side side) {
    return discsOf(board, side) & emptySquares(board).neighbours();
}

std::vector<SquareSet> regionsOf(const Board& board) {
    std::vector<SquareSet> regions;
    for (SquareSet left = emptySquares(board); !left.empty(); left = left - regions.back()) {
        SquareSet region = left.front();
        for (SquareSet before; std::exchange(before, region) != region;) {
            region |= region.neighbours() & left;
        }
        regions.push_back(region);
    }
    return regions;
}

StatePtr withTurn(const Game& game, const StatePtr& state, Side side) {
    if (state->sideToMove() == side) {
        return state;
    }
    Board board = state->board();
    board.sideToMove = side;
    return game.setUp(board);
}

SquareSet playableSquares(const GameState& state) {
    SquareSet squares;
    for (const Move move : state.legalMoves()) {
        squares |= move.square();
    }
    return squares;
}

} // namespace flipside
