#pragma once

#include "model/study/analyst.h"

namespace flipside {

/// What a drill asks for.
enum class Goal : std::uint8_t {
    /// One move that a review would call good.
    Good,
    /// A move of the player's repertoire.
    Prepared,
    // These are solved exactly, and played to the end.
    Win,
    Draw,
    Best,
    // These teach the rules, and need no search.
    AnyMove,
    TwoLines,
    ForcePass,
    Change,
};

constexpr bool isPlayedOut(Goal goal) {
    return goal >= Goal::Win && goal <= Goal::Best;
}
constexpr bool isAboutRules(Goal goal) {
    return goal >= Goal::AnyMove;
}

std::string_view idOf(Goal goal);
std::optional<Goal> findGoal(std::string_view id);

/// In how many directions a legal move flips.
int linesFlipped(const GameState& state, Move move);
/// For a goal about the rules.
bool meetsRule(Goal goal, const GameState& state, Move move);
/// For any other.
bool keepsGoal(Goal goal, const Game& game, const GameState& state, const Appraisal& appraisal);

/// Every legal move that reaches or keeps a goal, the best first.
std::vector<Move> rightMoves(Goal goal, Analyst& analyst, const GameState& state);
/// Of the defender's best moves, the one that leaves the fewest right answers.
Move toughestDefence(Goal goal, Analyst& analyst, const GameState& state);

} // namespace flipside
