#pragma once

#include "model/base/cpu.h"
#include "model/games/reversi/position.h"
#include "model/rules/position_state.h"
#include "model/search/hash_table.h"

namespace flipside::engine {

/// The search for 8x8 Reversi, as Game::search. The knowledge is a network with ReversiFeatureSet.
SearchResult search(const PositionState<ReversiPosition<8>>& state, const SearchRequest& request,
                    const Knowledge& knowledge, HashTable& table, Cpu cpu = bestCpu());

} // namespace flipside::engine
