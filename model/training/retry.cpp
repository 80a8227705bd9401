#include "model/training/retry.h"

#include "model/study/review.h"

namespace flipside {

std::vector<NodeId> mistakesToRetry(const Session& game) {
    return Review(game.game(), game.tree(), game.endOfLine()).mistakes(game.lonePerson());
}

std::vector<Drill> retryDrills(const Session& game) {
    const GameTree& tree = game.tree();
    const auto isGood = [rules = &game.game()](const GameState& position,
                                               const Appraisal& attempt) {
        return verdictOn(*rules, position, attempt) <= Verdict::Good;
    };
    std::vector<Drill> drills;
    for (const NodeId mistake : mistakesToRetry(game)) {
        drills.push_back({.game = &game.game(),
                          .start = tree[GameTree::root].state,
                          .moves = tree.movesTo(*tree[mistake].parent),
                          .seats = game.lonePerson() ? game.seats() : Seats{},
                          .info = game.info(),
                          .solution = *tree[mistake].annotation.appraisal,
                          .accepts = isGood});
    }
    return drills;
}

} // namespace flipside
