#pragma once

#include "model/games/game.h"
#include "model/session/appraisal.h"

namespace flipside {

/// From a move with no choice, through ever worse ones.
enum class Verdict : std::uint8_t { Forced, Best, Good, Inaccuracy, Mistake, Blunder };

/// As in the JSON of `review`.
std::string_view idOf(Verdict verdict);

/// From -1, a sure loss, to 1, a sure win, for the side that the score is for.
double winningChances(const StudyPlan& plan, const Board& board, Score score);

/// `before` is the position in which the move was played.
double lostChances(const Game& game, const GameState& before, const Appraisal& appraisal);
Verdict verdictOn(const Game& game, const GameState& before, const Appraisal& appraisal);

} // namespace flipside
