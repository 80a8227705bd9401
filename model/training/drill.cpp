#include "model/training/drill.h"

#include "model/training/exercises/exercise.h"

namespace flipside {
namespace {

/// Why the tempting move is worse than a right one; nothing if it is not.
Remark againstTempting(const Question& question, const ScoredLine& right, Analyst& analyst) {
    if (!question.wantsIdeas || !question.tempting || question.tempting == right.move()) {
        return {};
    }
    const Appraisal tempted =
        appraisalOf(analyst.score(*question.position, *question.tempting), right);
    return tempted.better ? analyst.remark(*question.position, tempted) : Remark();
}

void playDefence(const Question& question, Attempt& attempt, Analyst& analyst,
                 const std::stop_token& stop) {
    const Side player = question.position->sideToMove();
    StatePtr state = question.position->after(attempt.move.appraisal.played.move());
    while (!state->isOver() && !stop.stop_requested()) {
        if (state->sideToMove() == player && !state->mustPass()) {
            attempt.nextAnswer = analyst.best(*state).move();
            return;
        }
        attempt.replies.push_back(
            state->mustPass() ? Move::pass() : toughestDefence(question.goal, analyst, *state));
        state = state->after(attempt.replies.back());
    }
}

} // namespace

Drill Drill::of(const Exercise& exercise) {
    return {.game = exercise.game,
            .start = exercise.position(),
            .goal = exercise.goal,
            .answers = exercise.answers,
            .tempting = exercise.tempting};
}

Attempt judgeAttempt(const Question& question, Move move, const std::stop_token& stop) {
    const Game& game = *question.game;
    const GameState& position = *question.position;
    Attempt attempt{{&game, question.position, {{{move}}}}};
    if (isAboutRules(question.goal)) {
        attempt.isRight = meetsRule(question.goal, position, move);
        return attempt;
    }
    const bool isAnswer = std::ranges::count(question.answers, move) > 0;
    if (question.goal == Goal::Prepared && isAnswer) {
        attempt.isRight = true;
        return attempt;
    }
    Analyst analyst(game, stop);
    const Appraisal& appraisal = attempt.move.appraisal = analyst.appraise(position, move);
    if (stop.stop_requested()) {
        return attempt;
    }
    const bool isGood = isAnswer || keepsGoal(question.goal, game, position, appraisal);
    if (question.goal == Goal::Prepared && isGood) {
        attempt.isAlternative = true;
        return attempt;
    }
    attempt.isRight = isGood;
    if (attempt.isRight) {
        attempt.move.remark = againstTempting(question, appraisal.played, analyst);
    } else if (question.wantsIdeas) {
        attempt.move.remark = analyst.remark(position, appraisal);
    }
    if (attempt.isRight && isPlayedOut(question.goal)) {
        playDefence(question, attempt, analyst, stop);
    }
    return attempt;
}

Hint hintFor(const Question& question, const std::stop_token& stop) {
    const GameState& position = *question.position;
    const Move answer = question.answers.front();
    Hint hint{.best = {{answer}}, .area = areaAround(position, answer)};
    if (isAboutRules(question.goal) || question.goal == Goal::Prepared) {
        return hint;
    }
    Analyst analyst(*question.game, stop);
    if (!question.tempting) {
        return analyst.hint(position);
    }
    hint.best = analyst.score(position, answer);
    if (!stop.stop_requested()) {
        hint.explanation = againstTempting(question, hint.best, analyst).explanation;
    }
    return hint;
}

} // namespace flipside
