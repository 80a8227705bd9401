#include "model/training/goal.h"

#include "model/study/verdict.h"

#include <set>

namespace flipside {
namespace {

constexpr std::array goalIds{"good", "prepared", "win",  "draw",  "best",
                             "any",  "lines",    "pass", "change"};

} // namespace

std::string_view idOf(Goal goal) {
    return goalIds[static_cast<std::size_t>(goal)];
}

std::optional<Goal> findGoal(std::string_view id) {
    const auto* const found = std::ranges::find(goalIds, id);
    return found == goalIds.end() ? std::nullopt
                                  : std::optional(static_cast<Goal>(found - goalIds.begin()));
}

int linesFlipped(const GameState& state, Move move) {
    const Square from = move.square();
    std::set<Square> directions;
    for (const PieceChange& change : state.play(move).changes) {
        directions.insert({std::clamp(change.square.column - from.column, -1, 1),
                           std::clamp(change.square.row - from.row, -1, 1)});
    }
    // The square that is played has no direction.
    return static_cast<int>(directions.size()) - 1;
}

bool meetsRule(Goal goal, const GameState& state, Move move) {
    switch (goal) {
    case Goal::TwoLines:
        return linesFlipped(state, move) >= 2;
    case Goal::ForcePass:
        return state.after(move)->mustPass();
    case Goal::Change:
        return state.board()[move.square()] == Piece::Grey;
    default:
        return true;
    }
}

bool keepsGoal(Goal goal, const Game& game, const GameState& state, const Appraisal& appraisal) {
    switch (goal) {
    case Goal::Win:
        return appraisal.played.score > 0;
    case Goal::Draw:
        return appraisal.played.score >= 0;
    case Goal::Best:
        return appraisal.loss() == 0;
    default:
        return isSound(verdictOn(game, state, appraisal));
    }
}

std::vector<Move> rightMoves(Goal goal, Analyst& analyst, const GameState& state) {
    std::vector<Move> right;
    if (isAboutRules(goal)) {
        std::ranges::copy_if(state.legalMoves(), std::back_inserter(right),
                             [&](Move move) { return meetsRule(goal, state, move); });
        return right;
    }
    const Analyst::Scores scores = analyst.scoreAll(state);
    for (const ScoredLine& line : scores) {
        if (keepsGoal(goal, analyst.game(), state, appraisalOf(line, scores.front()))) {
            right.push_back(line.move());
        }
    }
    return right;
}

Move toughestDefence(Goal goal, Analyst& analyst, const GameState& state) {
    std::vector<Move> best = rightMoves(Goal::Best, analyst, state);
    const auto ease = [&](Move move) {
        const StatePtr next = state.after(move);
        // Where there is no choice, nothing can go wrong.
        const auto choices = static_cast<double>(next->legalMoves().size());
        return choices < 2 ? 1.0
                           : static_cast<double>(rightMoves(goal, analyst, *next).size()) / choices;
    };
    return best.size() == 1 ? best.front() : std::ranges::min(best, {}, ease);
}

} // namespace flipside
