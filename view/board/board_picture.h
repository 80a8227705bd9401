#pragma once

#include "model/session/kifu.h"
#include "model/session/session.h"

#include <optional>
#include <vector>

namespace flipside {

/// All that a board shows at one moment.
struct BoardPicture {
    static BoardPicture of(const GameState& state);
    /// The position after a legal move, with that move and what it changed marked.
    static BoardPicture after(const GameState& state, Move move);
    static BoardPicture of(const Session& session);

    Board board;
    /// Set while a person may move: legal squares and previews are read from it.
    StatePtr playable;
    std::optional<Square> lastMove;
    std::vector<PieceChange> lastChanges;
    std::vector<Square> winningLine;
    MoveNumbers numbers;
};

} // namespace flipside
