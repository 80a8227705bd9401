#pragma once

#include "model/base/cell.h"
#include "model/rules/game_state.h"
#include "model/rules/path.h"
#include "model/rules/score.h"

#include <array>
#include <concepts>
#include <cstdint>

namespace flipside {

/// The rules of a game, written once, as a small value. One that sets `bansRepetition` also has
/// `isReversible(cell)`: whether earlier positions can still come back after that move.
template <class P>
concept GamePosition =
    std::copyable<P> && requires(const P p, const Path& path, const Board& board, Cell cell) {
        { P::size } -> std::convertible_to<int>;
        { P::bansRepetition } -> std::convertible_to<bool>;
        { P::start() } -> std::same_as<P>;
        { P::from(board) } -> std::same_as<P>;
        { p.board() } -> std::same_as<Board>;
        { p.sideToMove() } -> std::same_as<Side>;
        { p.hash() } -> std::same_as<std::uint64_t>;
        // A forced pass alone if there is nothing else; nothing once the game is over.
        { p.moves(path) } -> std::same_as<CellList<P::size>>;
        { p.isOver(path) } -> std::same_as<bool>;
        { p.play(cell) } -> std::same_as<P>;
        { p.whyNot(cell, path) } -> std::same_as<Refusal>;
        // The mover's pieces less the opponent's.
        { p.pieceLead() } -> std::same_as<int>;
        // Of a finished game: above zero if the mover has won, and the larger the better.
        { p.finalMargin() } -> std::same_as<Score>;
    };

template <GamePosition P>
constexpr Cell toCell(Move move) {
    return toCell(move, P::size);
}

template <GamePosition P>
constexpr Move toMove(Cell cell) {
    return cell == passCell ? Move::pass() : Square{cell % P::size, cell / P::size};
}

/// Counts move sequences. A pass is one move, and a game that ends sooner counts as one.
template <GamePosition P>
std::uint64_t perft(const P& position, Path& path, int depth) {
    if (depth == 0) {
        return 1;
    }
    const auto moves = position.moves(path);
    if (depth == 1 || moves.empty()) {
        return std::max(moves.size(), 1);
    }
    std::uint64_t nodes = 0;
    for (const Cell move : moves) {
        const Path::Step step(path, position, move);
        nodes += perft(position.play(move), path, depth - 1);
    }
    return nodes;
}

} // namespace flipside
