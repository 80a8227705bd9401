#pragma once

#include "model/game/game_list.h"
#include "model/players/strategy.h"
#include "model/search/hash_table.h"

#include <array>
#include <optional>

namespace flipside {

struct Elo {
    double difference = 0;
    /// Half the width of the 95% confidence interval.
    double error = 0;
};

/// The games so far, from the first contestant's point of view.
struct MatchScore {
    int wins = 0;
    int draws = 0;
    int losses = 0;
    /// Thinking time of the first contestant and the second.
    std::array<double, 2> seconds{};

    int games() const { return wins + draws + losses; }
    /// From 0 to 1, with a draw as a half.
    double share() const;
    /// Empty at a share of 0 or 1, where the difference has no bound.
    std::optional<Elo> elo() const;
};

struct Contestant {
    Opponent opponent = defaultOpponent;
    ThinkingLimits limits;
};

/// Games between two opponents, in which each opening is played with both colours.
class Match {
public:
    /// The openings are taken in turn, and round again. With none, they are drawn at random.
    Match(const Game& game, const std::array<Contestant, 2>& contestants,
          std::vector<StatePtr> openings, std::uint64_t seed);

    void playGame();
    const MatchScore& score() const { return score_; }

private:
    StatePtr nextOpening();
    StatePtr randomOpening();

    const Game& game_;
    std::array<Contestant, 2> contestants_;
    std::vector<StatePtr> openings_;
    /// Apart from the players' chances, so that a seed deals the same openings to any two of them.
    Random dealer_;
    Random random_;
    HashTable table_;
    StatePtr opening_;
    MatchScore score_;
};

} // namespace flipside
