#include "model/fitting/opening_generator.h"

#include "model/games/reversi/position_key.h"
#include "model/games/reversi/reversi.h"
#include "model/search/hash_table.h"
#include "model/session/balanced_openings.h"

#include <algorithm>
#include <set>

namespace flipside {

namespace {

bool isBalanced(const GameState& state, HashTable& table) {
    constexpr Score widestLead = 2 * onePiece;
    return std::ranges::all_of(std::array{8, 18}, [&](int depth) {
        return std::abs(reversi8().search(state, {{.depth = depth}}, table).score) <= widestLead;
    });
}

} // namespace

std::string makeBalancedOpenings(int count, std::uint64_t seed) {
    Random random(seed);
    HashTable table;
    std::set<PositionKey> seen;
    std::set<std::string> openings;
    while (std::ssize(openings) < count) {
        std::string moves = "f5";
        StatePtr state = reversi8().start()->after(*parseMove(moves));
        for (int played = 1; played < dealtMoves; ++played) {
            const Move move = random.pick(state->legalMoves());
            moves += nameOf(move);
            state = state->after(move);
        }
        if (seen.insert(PositionKey::of(Position8::from(state->board())).canonical()).second &&
            isBalanced(*state, table)) {
            openings.insert(moves + '\n');
        }
    }
    std::string text;
    for (const std::string& line : openings) {
        text += line;
    }
    return text;
}

} // namespace flipside
