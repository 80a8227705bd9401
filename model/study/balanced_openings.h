#pragma once

#include "model/game/game_tree.h"
#include "model/game/random.h"

#include <string>
#include <string_view>

/// Openings of 8x8 Reversi that nobody has learned, and that favour neither side.
namespace flipside {

inline constexpr int dealtMoves = 8;

/// Squares with nothing between them, as in "f5d6c3".
std::vector<Move> joinedMoves(std::string_view text);

/// Random openings, a line each, no two of which reach the same position. The engine finds each
/// within two discs of level, in a shallow search and again in a deep one.
std::string makeBalancedOpenings(int count, std::uint64_t seed);

/// Plays one of the built-in openings from the start, marked as dealt. Returns its last node.
NodeId dealOpening(GameTree& tree, Random& random);

} // namespace flipside
