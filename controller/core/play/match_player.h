#pragma once

#include "model/records/game_record.h"
#include "model/search/hash_table.h"
#include "model/strategies/strategy.h"

namespace flipside {

/// A player cannot go on, and loses the game.
struct Forfeit {
    std::string reason;
};

/// One side of a match. Any call may throw Forfeit.
class MatchPlayer {
public:
    virtual ~MatchPlayer() = default;

    virtual void beginGame(const GameRecord& opening, Random& random) = 0;
    /// `soFar` is the opening and all moves since. It is never asked for a forced pass.
    virtual Move chooseMove(const GameRecord& soFar, const GameState& state, Random& random) = 0;
};

class BuiltInPlayer final : public MatchPlayer {
public:
    explicit BuiltInPlayer(Opponent opponent, const ThinkingLimits& limits = {})
        : opponent_(opponent), limits_(limits) {}

    void beginGame(const GameRecord& opening, Random& random) override {
        strategy_ = makeStrategy(*opening.game, drawOpponent(opponent_, random), limits_);
    }
    Move chooseMove(const GameRecord& /*soFar*/, const GameState& state, Random& random) override {
        return strategy_->chooseMove(state, {random, table_});
    }

private:
    Opponent opponent_;
    ThinkingLimits limits_;
    std::unique_ptr<Strategy> strategy_;
    HashTable table_;
};

} // namespace flipside
