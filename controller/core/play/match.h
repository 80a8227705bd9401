#pragma once

#include "controller/core/play/match_player.h"

#include <array>
#include <optional>

namespace flipside {

struct Elo {
    double difference = 0;
    /// Half the width of the 95% confidence interval.
    double error = 0;
};

/// The games so far, from the first player's point of view.
struct MatchScore {
    int wins = 0;
    int draws = 0;
    int losses = 0;
    /// Thinking time of the first player and the second.
    std::array<double, 2> seconds{};

    int games() const { return wins + draws + losses; }
    /// From 0 to 1, with a draw as a half.
    double share() const;
    /// Empty at a share of 0 or 1, where the difference has no bound.
    std::optional<Elo> elo() const;
};

/// Games between two players, in which each opening is played with both colours.
class Match {
public:
    using Players = std::array<std::unique_ptr<MatchPlayer>, 2>;

    struct Forfeited {
        /// 0 for the first player, 1 for the second.
        int player = 0;
        std::string reason;
    };

    /// The openings are taken in turn, and round again. With none, they are drawn at random.
    Match(const Game& game, Players players, std::vector<GameRecord> openings, std::uint64_t seed);

    /// Empty unless the game ended in a forfeit.
    std::optional<Forfeited> playGame();
    const MatchScore& score() const { return score_; }

private:
    GameRecord nextOpening();
    Move timedMove(int player, const GameRecord& soFar, const GameState& state);

    const Game& game_;
    Players players_;
    std::vector<GameRecord> openings_;
    /// Apart from the players' chances, so that a seed deals the same openings to any two of them.
    Random dealer_;
    Random random_;
    GameRecord opening_;
    MatchScore score_;
};

} // namespace flipside
