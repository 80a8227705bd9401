#pragma once

#include "model/base/cpu.h"
#include "model/games/reversi/feature_set.h"
#include "model/rules/position_state.h"
#include "model/search/hash_table.h"

namespace flipside::engine {

/// The search for 8x8 Reversi. It keeps the contract of GameEngine::search.
SearchResult search(const PositionState<ReversiPosition<8>>& state, const SearchRequest& request,
                    const ReversiNetwork& network, HashTable& table);

/// The same, with the kernels for a given processor rather than the fastest at hand.
SearchResult search(const PositionState<ReversiPosition<8>>& state, const SearchRequest& request,
                    const ReversiNetwork& network, HashTable& table, Cpu cpu);

} // namespace flipside::engine
