#pragma once

#include "model/rules/position_state.h"
#include "model/search/hash_table.h"

namespace flipside {

/// The best move of a search, then the best replies for as long as the table has them.
/// `keyOf(position)` must be the hash key that the search used.
template <GamePosition P, class Key>
std::vector<Move> principalVariation(const PositionState<P>& state, const SearchResult& result,
                                     const HashTable& table, const Key& keyOf) {
    std::vector<Move> line;
    P position = state.position();
    Path path = state.path();
    Cell move = toCell<P>(result.move);
    for (int left = std::max(result.depth, 1); left > 0; left -= move == passCell ? 0 : 1) {
        const auto legal = position.moves(path);
        if (!line.empty()) {
            move = legal.size() == 1 ? legal[0] : table.find(keyOf(position)).move;
        }
        if (std::ranges::find(legal, move) == legal.end()) {
            break;
        }
        line.push_back(toMove<P>(move));
        path.advance(position, move);
        position = position.play(move);
    }
    return line;
}

} // namespace flipside
