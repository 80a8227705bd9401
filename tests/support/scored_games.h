#pragma once

#include "model/library/reviewed_game.h"
#include "tests/support/games.h"

namespace flipside::test {

inline constexpr auto tenMovesOfTiger = "f5 d6 c3 d3 c4 f4 f6 f3 e6 e7";

/// A game of Reversi with made-up scores: it starts level, and only the given moves lose discs.
inline GameRecord scoredGame(const std::map<int, int>& losses, const GameInfo& info = {},
                             const QString& moves = tenMovesOfTiger, int blackLead = 0) {
    GameTree tree(defaultGame().start());
    NodeId node = GameTree::root;
    for (const Move move : movesOf(moves)) {
        if (tree[node].state->mustPass()) {
            node = tree.child(node, Move::pass());
        }
        const std::vector<Move> legal = tree[node].state->legalMoves();
        node = tree.child(node, move);
        const int sign = tree[node].mover == Side::Black ? 1 : -1;
        const auto scored = [&](Move first) {
            return ScoredLine{{first}, sign * blackLead * onePiece, 8};
        };
        Appraisal appraisal;
        if (const auto loss = losses.find(tree[node].moveNumber); loss != losses.end()) {
            appraisal.better = scored(legal.front() == move ? legal.back() : legal.front());
            blackLead -= sign * loss->second;
        }
        appraisal.played = scored(move);
        tree.annotation(node).appraisal = appraisal;
    }
    return recordOf(defaultGame(), tree, info);
}

inline GameRecord withoutScores(GameRecord record) {
    record.notes.clear();
    return record;
}

} // namespace flipside::test
