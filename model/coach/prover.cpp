#include "model/coach/prover.h"

#include "model/coach/board_facts.h"
#include "model/search/hash_table.h"

namespace flipside {

namespace {

constexpr std::size_t proverTableBytes = 1 << 19;

} // namespace

Prover::Prover(const Game& game, std::stop_token stop)
    : game_(game), limits_{.depth = game.facts().study.depth / 2,
                           .solveFrom = game.facts().study.solveFrom * 3 / 4},
      stop_(std::move(stop)), table_(std::make_unique<HashTable>(proverTableBytes)) {}

Prover::~Prover() = default;

SearchResult Prover::search(const GameState& state, SquareSet among) {
    // The table is this explanation's alone, so what it keeps cannot make two runs differ.
    SearchRequest request{.limits = limits_, .stop = stop_, .reusesTable = true};
    for (const Square square : among) {
        request.candidates.push_back({square});
    }
    return game_.search(state, request, *table_);
}

std::vector<Move> Prover::extend(const GameState& state, const ScoredLine& line, int length) {
    std::vector<Move> moves{line.move()};
    StatePtr next = state.after(line.move());
    // The later moves of an estimate were chosen with less look ahead than a new search has.
    int trusted = static_cast<int>(line.moves.size());
    trusted = line.exact ? trusted
                         : std::min({trusted, std::max(line.depth - limits_.depth + 1, 2), length});
    while (!next->isOver() && std::ssize(moves) < std::max(length, trusted)) {
        const int ply = static_cast<int>(moves.size());
        trusted = ply < trusted && next->isLegal(line.moves[ply]) ? trusted : 0;
        moves.push_back(trusted > 0 ? line.moves[ply] : search(*next, {}).move);
        next = next->after(moves.back());
    }
    return moves;
}

std::optional<double> Prover::worthOf(const GameState& state, SquareSet squares) {
    const SquareSet moves = playableSquares(state);
    if (!moves.meets(squares) || squares.contains(moves)) {
        return std::nullopt;
    }
    return inPieces(search(state, moves & squares).score) -
           inPieces(search(state, moves - squares).score);
}

bool canForceCorner(const GameState& state, Side side, SquareSet corners, int moves) {
    if (state.isOver() || moves == 0) {
        return false;
    }
    if (state.sideToMove() != side) {
        return std::ranges::all_of(state.legalMoves(), [&](Move move) {
            return canForceCorner(*state.after(move), side, corners, moves);
        });
    }
    return playableSquares(state).meets(corners) ||
           (moves > 1 && std::ranges::any_of(state.legalMoves(), [&](Move move) {
                return canForceCorner(*state.after(move), side, corners, moves - 1);
            }));
}

} // namespace flipside
