#pragma once

#include "model/session/game_tree.h"

namespace flipside {

/// Whether the opening book has the move that led to a node.
bool isBookMove(const Game& game, const GameTree& tree, NodeId node);

/// Each side's first move that the opening book does not have, on the way to a node. There are
/// none in a game that does not begin with a move of the book, or whose opening was dealt.
PerSide<std::optional<NodeId>> bookExits(const Game& game, const GameTree& tree, NodeId end);

} // namespace flipside
