#include "model/training/drill.h"

namespace flipside {

DrillRun::DrillRun(std::vector<Drill> drills)
    : drills_(std::move(drills)), session_(*drill().game, {}) {
    askAgain();
}

void DrillRun::askAgain() {
    session_ = Session(*drill().game, drill().seats, GameTree(drill().start));
    session_.setInfo(drill().info);
    for (const Move move : drill().moves) {
        session_.play(move);
    }
    question_ = session_.node().state;
    stage_ = Stage::Asking;
}

void DrillRun::tryMove(Move move) {
    session_.play(move);
    session_.hold();
    stage_ = Stage::Judging;
}

void DrillRun::judge(const Appraisal& appraisal) {
    attempt_ = appraisal;
    const bool isRight = drill().accepts(*question_, appraisal);
    stage_ = isRight ? Stage::Solved : Stage::Wrong;
    solved_ += isRight ? 1 : 0;
}

void DrillRun::reveal() {
    askAgain();
    stage_ = Stage::Revealed;
}

void DrillRun::next() {
    if (number() == count()) {
        stage_ = Stage::Finished;
    } else {
        ++index_;
        askAgain();
    }
}

} // namespace flipside
