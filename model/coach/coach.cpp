#include "model/coach/coach.h"

#include "model/coach/board_facts.h"

namespace flipside {

namespace {

Future futureOf(const GameState& state, const ScoredLine& line) {
    constexpr std::size_t longest = 6;
    Future future{.moves = {line.move()}, .keys = line.move().square()};
    StatePtr next = state.after(line.move());
    for (std::size_t ply = 1;
         ply < std::min(line.moves.size(), longest) && next->isLegal(line.moves[ply]); ++ply) {
        future.moves.push_back(line.moves[ply]);
        next = next->after(line.moves[ply]);
    }
    return future;
}

SquareSet cornersTakenBy(Side side, const Game& game, const GameState& state,
                         const Future& future) {
    StatePtr end = game.setUp(state.board());
    for (const Move move : future.moves) {
        end = end->after(move);
    }
    SquareSet corners;
    for (const Square corner : cornersOf(state.board())) {
        corners |= corner;
    }
    return corners & discsOf(end->board(), side);
}

} // namespace

Explanation explain(const Game& game, const GameState& state, const ScoredLine& worse,
                    const ScoredLine& better, const std::stop_token& /*stop*/) {
    Explanation found{state.sideToMove(), futureOf(state, worse), futureOf(state, better)};
    const Side them = other(found.mover);
    const SquareSet lost = cornersTakenBy(them, game, state, found.worse) -
                           cornersTakenBy(them, game, state, found.better);
    if (game.facts().teaches(Idea::GivesCorner) && !lost.empty()) {
        found.idea = Idea::GivesCorner;
        found.worse.keys = found.better.keys = lost.front();
        found.worse.area = found.worse.keys.neighbours() & SquareSet::all(game.size());
    }
    return found;
}

} // namespace flipside
