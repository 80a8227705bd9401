#include "model/study/board_facts.h"

#include <algorithm>
#include <utility>

namespace flipside {
namespace {

constexpr std::array<Square, 4> lineDirections{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

constexpr Square stepped(Square from, Square direction, int steps) {
    return {from.column + steps * direction.column, from.row + steps * direction.row};
}

bool isLineFull(const Board& board, Square through, Square direction) {
    for (int steps = -board.size; steps <= board.size; ++steps) {
        const Square square = stepped(through, direction, steps);
        if (board.contains(square) && board[square] == Piece::Empty) {
            return false;
        }
    }
    return true;
}

} // namespace

std::optional<Square> playableCorner(const GameState& state) {
    for (const Square corner : cornersOf(state.board())) {
        if (state.isLegal(corner)) {
            return corner;
        }
    }
    return std::nullopt;
}

std::optional<Square> winningSquare(const GameState& state) {
    for (const Move move : state.legalMoves()) {
        const auto outcome = state.after(move)->outcome();
        if (!move.isPass() && outcome && outcome->winner == state.sideToMove()) {
            return move.square();
        }
    }
    return std::nullopt;
}

int choicesIn(const GameState& state) {
    return state.mustPass() ? 0 : static_cast<int>(state.legalMoves().size());
}

std::vector<Square> stablePieces(const Game& game, const Board& board, Side side) {
    std::vector<Square> stable;
    const auto shelters = [&](Square square) {
        return !board.contains(square) || std::ranges::count(stable, square) > 0;
    };
    const auto isSafe = [&](Square square) {
        return std::ranges::all_of(lineDirections, [&](Square direction) {
            // A Change is played on a piece, so there a full line is no protection.
            return shelters(stepped(square, direction, 1)) ||
                   shelters(stepped(square, direction, -1)) ||
                   (!game.facts().hasToken && isLineFull(board, square, direction));
        });
    };
    for (bool hasGrown = true; std::exchange(hasGrown, false);) {
        for (const Square square : board.squares()) {
            if (board[square] == pieceOf(side) && !shelters(square) && isSafe(square)) {
                stable.push_back(square);
                hasGrown = true;
            }
        }
    }
    return stable;
}

std::vector<Square> emptyRegion(const Board& board, Square square) {
    std::vector<Square> region;
    const auto join = [&](Square one) {
        if (board.contains(one) && board[one] == Piece::Empty &&
            std::ranges::count(region, one) == 0) {
            region.push_back(one);
        }
    };
    join(square);
    for (std::size_t done = 0; done < region.size();) {
        const Square from = region[done++];
        for (const Square direction : lineDirections) {
            join(stepped(from, direction, 1));
            join(stepped(from, direction, -1));
        }
    }
    return region;
}

} // namespace flipside
