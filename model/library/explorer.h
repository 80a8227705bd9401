#pragma once

#include "model/library/game_summary.h"
#include "model/library/position_finder.h"

namespace flipside {

/// How some games went for one side. A game with no result is only counted.
struct GameTally {
    int games = 0;
    int wins = 0;
    int draws = 0;
    int losses = 0;

    void add(const GameSummary& game, Side side) {
        ++games;
        wins += game.isWonBy(side) ? 1 : 0;
        losses += game.isWonBy(other(side)) ? 1 : 0;
        draws += game.ending == Ending::Drawn ? 1 : 0;
    }
    void operator+=(const GameTally& more) {
        games += more.games;
        wins += more.wins;
        draws += more.draws;
        losses += more.losses;
    }
    int decided() const { return wins + draws + losses; }
    /// From 0 to 1; empty if no game has a result.
    std::optional<double> score() const {
        return decided() > 0 ? std::optional((wins + draws / 2.0) / decided()) : std::nullopt;
    }

    bool operator==(const GameTally&) const = default;
};

/// One move from a position, and how the games went for the side that made it.
struct Continuation : GameTally {
    /// More than one if the position is symmetric, and they come to the same.
    std::vector<Move> moves;
};

/// Counts what games play in one position of 8x8 Reversi.
class Explorer {
public:
    explicit Explorer(const Board& board) : finder_(board), mover_(board.sideToMove) {}

    void add(const GameSummary& game, const PackedLine& line) {
        if (const auto cell = finder_.nextMove(line); cell && *cell < found_.size()) {
            found_[*cell].add(game, mover_);
        }
    }
    /// The most played first.
    std::vector<Continuation> continuations() const;

private:
    PositionFinder finder_;
    Side mover_;
    std::array<GameTally, 64> found_{};
};

} // namespace flipside
