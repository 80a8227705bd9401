#pragma once

#include "model/search/search_request.h"

#include <functional>

namespace flipside {

class Game;
class GameState;
class HashTable;

/// The best few moves of a position, all searched to one depth.
struct BestMoves {
    /// Best first, each with its line.
    std::vector<SearchResult> lines;
    int depth = 0;
    /// Whether every score is that of perfect play.
    bool exact = false;
    /// Since the search began.
    std::uint64_t nodes = 0;
};

/// A multi-PV search by iterative deepening. It reports each depth that it finishes, and always
/// finishes the first. The game must not be over.
void searchBestMoves(const Game& game, const GameState& state, int count,
                     const SearchLimits& limits, const std::stop_token& stop, HashTable& table,
                     const std::function<void(const BestMoves&)>& report);

} // namespace flipside
