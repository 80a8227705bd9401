#include "model/training/retry.h"

#include "model/study/review.h"

namespace flipside {

std::vector<NodeId> mistakesToRetry(const Session& game, const ReviewedLine& line) {
    return Review(game.game(), game.tree(), line.end()).mistakes(line.side());
}

std::vector<Drill> retryDrills(const Session& game, const ReviewedLine& line) {
    const GameTree& tree = game.tree();
    std::vector<Drill> drills;
    for (const NodeId mistake : mistakesToRetry(game, line)) {
        drills.push_back({.game = &game.game(),
                          .start = tree[GameTree::root].state,
                          .moves = tree.movesTo(*tree[mistake].parent),
                          .seats = game.lonePerson() ? game.seats() : Seats{},
                          .info = game.info(),
                          .answers = {tree[mistake].annotation.appraisal->best().move()},
                          .tempting = tree[mistake].move,
                          .showsTempting = true});
    }
    return drills;
}

} // namespace flipside
