#include "model/training/progress/mistake_cards.h"

#include "model/study/review.h"

namespace flipside {
namespace {

/// Empty unless they stand out.
std::vector<Move> clearAnswers(const Game& game, const GameState& state,
                               const Analyst::Scores& scores) {
    std::vector<Move> answers;
    for (const ScoredLine& line : scores) {
        if (!keepsGoal(Goal::Good, game, state, appraisalOf(line, scores.front()))) {
            const Score gap = scores[answers.size() - 1].score - line.score;
            const bool areFew = answers.size() <= 3 && 2 * answers.size() <= scores.size();
            return areFew && (line.exact || gap >= smallestSlip(game)) ? answers
                                                                       : std::vector<Move>();
        }
        answers.push_back(line.move());
    }
    return {};
}

} // namespace

std::vector<Card> mistakeCards(const Game& game, const GameTree& tree, Side side,
                               const std::stop_token& stop, const std::function<void()>& pause) {
    const Review review(game, tree, tree.endOfMainLine());
    Analyst analyst(game, stop);
    std::vector<Card> cards;
    std::vector<Review::Entry> entries = review.entries();
    std::ranges::stable_sort(entries, std::greater(), &Review::Entry::weight);
    for (const Review::Entry& entry : entries) {
        // A game that is lost early has many costly moves, which changed nothing.
        constexpr std::size_t enough = 3;
        if (entry.mover != side ||
            entry.verdict < (cards.size() < enough ? Verdict::Costly : Verdict::Mistake)) {
            continue;
        }
        pause();
        const Move played = tree[entry.node].move;
        // Set up afresh, as the card will be: that forgets YWF's earlier positions.
        const StatePtr state = game.setUp(tree[*tree[entry.node].parent].state->board());
        const Analyst::Scores scores = analyst.scoreAll(*state);
        if (stop.stop_requested()) {
            return {};
        }
        Exercise exercise{.game = &game,
                          .board = state->board(),
                          .answers = clearAnswers(game, *state, scores),
                          .tempting = played};
        if (exercise.answers.empty() || std::ranges::count(exercise.answers, played) > 0) {
            continue;
        }
        const Appraisal appraisal =
            appraisalOf(*std::ranges::find(scores, played, &ScoredLine::move), scores.front());
        if (const auto idea = analyst.remark(*state, appraisal).fault()) {
            exercise.ideas = {*idea};
        }
        cards.push_back(
            {.exercise = exercise, .moveNumber = entry.moveNumber, .lost = appraisal.loss()});
    }
    return cards;
}

} // namespace flipside
