#include "model/study/balanced_openings.h"

#include "model/game/built_in.h"
#include "model/reversi/reversi.h"
#include "model/search/hash_table.h"
#include "model/study/likeness.h"

#include <set>

namespace flipside {
namespace {

constexpr std::size_t lettersPerMove = 2;

bool isBalanced(const GameState& state, HashTable& table) {
    constexpr Score widestLead = 2 * onePiece;
    return std::ranges::all_of(std::array{8, 18}, [&](int depth) {
        return std::abs(reversi8().search(state, {{.depth = depth}}, table).score) <= widestLead;
    });
}

} // namespace

std::vector<Move> joinedMoves(std::string_view text) {
    std::vector<Move> moves;
    for (; text.size() >= lettersPerMove; text.remove_prefix(lettersPerMove)) {
        moves.push_back(parseMove(text.substr(0, lettersPerMove)).value());
    }
    return moves;
}

std::string makeBalancedOpenings(int count, std::uint64_t seed) {
    Random random(seed);
    HashTable table;
    std::set<Likeness> seen;
    std::set<std::string> openings;
    while (std::ssize(openings) < count) {
        std::string moves = "f5";
        StatePtr state = reversi8().start()->after(*parseMove(moves));
        for (int played = 1; played < dealtMoves; ++played) {
            const Move move = random.pick(state->legalMoves());
            moves += nameOf(move);
            state = state->after(move);
        }
        if (seen.insert(Likeness::of(Position8::from(state->board())).canonical()).second &&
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

NodeId dealOpening(GameTree& tree, Random& random) {
    constexpr std::size_t lineLength = dealtMoves * lettersPerMove + 1;
    const std::string_view list = builtInOpenings();
    const std::size_t line = random.below(list.size() / lineLength);
    NodeId node = GameTree::root;
    for (const Move move : joinedMoves(list.substr(line * lineLength, lineLength))) {
        node = tree.child(node, move);
        tree.annotation(node).isDealt = true;
    }
    return node;
}

} // namespace flipside
