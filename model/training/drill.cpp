#include "model/training/drill.h"

#include "model/study/analyst.h"

namespace flipside {

JudgedMove judgeAttempt(const Drill& drill, const StatePtr& question, Move move,
                        const std::stop_token& stop) {
    JudgedMove judged = judge(*drill.game, question, move, stop);
    if (stop.stop_requested() || judged.remark.praise ||
        !drill.accepts(*question, judged.appraisal)) {
        return judged;
    }
    const ScoredLine& tempting = drill.solution.played;
    const ScoredLine& found = judged.appraisal.played;
    judged.remark = tempting.move() != move && tempting.score < found.score
                        ? Analyst(*drill.game, stop).remark(*question, {tempting, found})
                        : Remark();
    return judged;
}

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

void DrillRun::judge(const JudgedMove& attempt) {
    attempt_ = attempt;
    const bool isRight = drill().accepts(*question_, attempt.appraisal);
    stage_ = isRight ? Stage::Solved : Stage::Wrong;
    solved_ += isRight ? 1 : 0;
    solvedWithHint_ += isRight && isHinted_ ? 1 : 0;
}

Appraisal DrillRun::answer() const {
    const ScoredLine& best = drill().solution.best();
    const ScoredLine& tried = attempt_.appraisal.played;
    const bool wasWrong = attempt_.game && tried.move() != best.move() && tried.score < best.score;
    return wasWrong ? Appraisal{tried, best} : drill().solution;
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
        attempt_ = {};
        isHinted_ = false;
        askAgain();
    }
}

} // namespace flipside
