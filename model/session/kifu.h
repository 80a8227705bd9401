#pragma once

#include "model/session/game_tree.h"

#include <map>

namespace flipside {

/// Passes are not counted.
using MoveNumbers = std::map<Square, int>;

/// For each square that was played on the way to a node, the latest move there.
MoveNumbers moveNumbersAt(const GameTree& tree, NodeId node);

/// The usual numbered diagram of a game.
struct Kifu {
    /// A move on a square that has a piece in the diagram already, as a Change in YWF is.
    struct Repeat {
        int number = 0;
        Side mover = Side::Black;
        Square square;

        bool operator==(const Repeat&) const = default;
    };

    static Kifu of(const GameTree& tree, NodeId end);

    /// The pieces of the start, and each later one as it was played: nothing is flipped.
    Board board;
    MoveNumbers numbers;
    std::vector<Repeat> repeats;
};

} // namespace flipside
