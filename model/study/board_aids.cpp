#include "model/study/board_aids.h"

#include "model/coach/board_facts.h"

namespace flipside {

BoardAids BoardAids::of(const Game& game, const StatePtr& state, const std::vector<Idea>& wanted) {
    const auto shows = [&](Idea idea) {
        return std::ranges::count(wanted, idea) > 0 && game.facts().teaches(idea);
    };
    const Board& board = state->board();
    BoardAids aids;
    for (const Side side : bothSides) {
        if (shows(Idea::StableDiscs)) {
            aids.stable |= stableDiscs(game, board, side);
        }
        if (shows(Idea::Frontier)) {
            aids.frontier |= frontierDiscs(board, side);
        }
    }
    if (shows(Idea::Parity)) {
        aids.regions = regionsOf(board);
    }
    if (shows(Idea::Mobility) && !state->isOver()) {
        const auto count = [&](Side side) {
            return playableSquares(*withTurn(game, state, side)).size();
        };
        aids.moves = {count(Side::Black), count(Side::White)};
    }
    return aids;
}

} // namespace flipside
