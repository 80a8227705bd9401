#pragma once

#include "model/base/random.h"
#include "model/session/game_tree.h"

#include <string>
#include <string_view>

/// Openings of 8x8 Reversi that nobody has learned, and that favour neither side.
namespace flipside {

inline constexpr int dealtMoves = 8;

/// Squares with nothing between them, as in "f5d6c3".
std::vector<Move> joinedMoves(std::string_view text);

/// Plays one of the built-in openings from the start, marked as dealt. Returns its last node.
NodeId dealOpening(GameTree& tree, Random& random);

} // namespace flipside
