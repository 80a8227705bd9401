#pragma once

#include "model/games/idea.h"
#include "model/records/game_record.h"

#include <functional>
#include <stop_token>

namespace flipside {

class KnownOpenings;
struct ThinkingLimits;

/// The ideas that caused the errors of a main line, by move number.
using FaultsByMove = std::map<int, Idea>;

/// A game whose main line has been judged. The scores are in the record.
struct ReviewedGame {
    GameRecord record;
    FaultsByMove faults;
};

/// Judges whatever is still to be judged. Nothing that it returns after a stop may be used.
ReviewedGame reviewGame(
    const GameRecord& record, const ThinkingLimits& limits, const std::stop_token& stop = {},
    const std::function<void()>& afterEachMove = [] {}, KnownOpenings* known = nullptr);

/// A record with the scores of another that has the same main line, and nothing else of it.
GameRecord withReviewOf(const GameRecord& record, const GameRecord& reviewed);

} // namespace flipside
