#pragma once

#include "model/base/square_set.h"
#include "model/games/idea.h"
#include "model/rules/game_state.h"

namespace flipside {

class Game;

/// What a player could count on the board, counted for them.
struct BoardAids {
    /// Each goes by its idea: StableDiscs, Frontier, Parity or Mobility. One that the game does not
    /// teach is left out.
    static BoardAids of(const Game& game, const StatePtr& state, const std::vector<Idea>& wanted);

    SquareSet stable;
    SquareSet frontier;
    std::vector<SquareSet> regions;
    /// As if it were that side's turn.
    std::optional<PerSide<int>> moves;

    bool operator==(const BoardAids&) const = default;
};

} // namespace flipside
