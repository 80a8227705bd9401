#pragma once

#include "controller/core/play/strategy_player.h"
#include "model/records/game_record.h"
#include "model/strategies/player_spec.h"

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
    struct Entrant {
        PlayerSpec spec;
        ThinkingLimits limits;
        /// Plays in place of the spec, if it is given.
        std::shared_ptr<const Strategy> strategy;
    };

    struct Forfeited {
        /// 0 for the first player, 1 for the second.
        int player = 0;
        QString reason;
    };

    /// The openings are taken in turn, and round again. With none, they are drawn at random.
    Match(const Game& game, const Entrant& first, const Entrant& second,
          std::vector<GameRecord> openings, std::uint64_t seed);

    /// Empty unless the game ended in a forfeit. Throws PlayerFailure if one cannot take part.
    std::optional<Forfeited> playGame();
    const MatchScore& score() const { return score_; }
    void setLimits(int player, const ThinkingLimits& limits) {
        seats_[player].entrant.limits = limits;
    }

private:
    struct Seat {
        Entrant entrant;
        /// Each has a table of its own, so that neither gains from the other's work.
        SearchThread thread;
        std::unique_ptr<Player> player;
    };

    GameRecord nextOpening();
    void takeSeat(Seat& seat);
    Move moveOf(int player, Player::Request& request);

    const Game& game_;
    std::array<Seat, 2> seats_;
    std::vector<GameRecord> openings_;
    /// Apart from the players' chances, so that a seed deals the same openings to any two of them.
    Random dealer_;
    Random random_;
    GameRecord opening_;
    MatchScore score_;
};

} // namespace flipside
