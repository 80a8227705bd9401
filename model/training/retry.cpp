#include "model/training/retry.h"

#include "model/study/review.h"

namespace flipside {

std::vector<NodeId> Retry::mistakesIn(const Session& game) {
    return Review(game.game(), game.tree(), game.endOfLine()).mistakes(game.lonePerson());
}

Retry::Retry(const Session& game) : game_(game), mistakes_(mistakesIn(game)), session_(game) {
    askAgain();
}

void Retry::askAgain() {
    const GameTree& tree = game_.tree();
    session_ = Session(game_.game(), game_.lonePerson() ? game_.seats() : Seats{},
                       GameTree(tree[GameTree::root].state));
    session_.setInfo(game_.info());
    for (const NodeId step : tree.lineTo(*mistake().parent)) {
        session_.play(tree[step].move);
    }
    stage_ = Stage::Asking;
}

void Retry::tryMove(Move move) {
    session_.play(move);
    session_.hold();
    stage_ = Stage::Judging;
}

void Retry::judge(const Appraisal& appraisal) {
    attempt_ = appraisal;
    const bool isRight = verdictOn(game_.game(), *question(), appraisal) <= Verdict::Good;
    stage_ = isRight ? Stage::Solved : Stage::Wrong;
    solved_ += isRight ? 1 : 0;
}

void Retry::reveal() {
    askAgain();
    stage_ = Stage::Revealed;
}

void Retry::next() {
    if (number() == count()) {
        stage_ = Stage::Finished;
    } else {
        ++index_;
        askAgain();
    }
}

} // namespace flipside
