#include "model/session/balanced_openings.h"

#include "model/games/built_in.h"

namespace flipside {
namespace {

constexpr std::size_t lettersPerMove = 2;

} // namespace

std::vector<Move> joinedMoves(std::string_view text) {
    std::vector<Move> moves;
    for (; text.size() >= lettersPerMove; text.remove_prefix(lettersPerMove)) {
        moves.push_back(parseMove(text.substr(0, lettersPerMove)).value());
    }
    return moves;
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
