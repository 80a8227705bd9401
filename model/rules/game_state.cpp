#include "model/rules/game_state.h"

#include <algorithm>

namespace flipside {

bool GameState::isLegal(Move move) const {
    return std::ranges::find(legalMoves(), move) != legalMoves().end();
}

std::optional<Refusal> GameState::refusal(Move move) const {
    if (isLegal(move)) {
        return std::nullopt;
    }
    if (isOver()) {
        return Refusal::GameOver;
    }
    if (move.isPass()) {
        return Refusal::PassNotForced;
    }
    if (!board().contains(move.square())) {
        return Refusal::OffBoard;
    }
    // A rule that is the game's own explains more than the bare fact that there is no move.
    const Refusal reason = whyNot(move.square());
    const bool isPlain = reason == Refusal::SquareTaken || reason == Refusal::FlanksNothing;
    return mustPass() && isPlain ? Refusal::MustPass : reason;
}

Transition GameState::play(Move move) const {
    StatePtr next = after(move);
    auto changes = differences(board(), next->board());
    return {std::move(next), std::move(changes)};
}

std::vector<PieceChange> differences(const Board& before, const Board& after) {
    std::vector<PieceChange> changes;
    for (const Square square : before.squares()) {
        if (before[square] != after[square]) {
            changes.push_back({square, before[square], after[square]});
        }
    }
    return changes;
}

} // namespace flipside
