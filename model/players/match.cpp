#include "model/players/match.h"

#include <cmath>
#include <numbers>

namespace flipside {

double MatchScore::share() const {
    return games() == 0 ? 0 : (wins + draws / 2.0) / games();
}

std::optional<Elo> MatchScore::elo() const {
    const double mean = share();
    if (mean <= 0 || mean >= 1) {
        return std::nullopt;
    }
    // Draws alone show no spread, yet prove little: they count as if one game had been decided.
    const double variance =
        draws == games() ? 0.25 / games() : (wins + draws / 4.0) / games() - mean * mean;
    const double shareError = 1.96 * std::sqrt(variance / games());
    const double eloPerShare = 400 / (std::numbers::ln10 * mean * (1 - mean));
    return Elo{400 * std::log10(mean / (1 - mean)), shareError * eloPerShare};
}

Match::Match(const Game& game, const std::array<Contestant, 2>& contestants,
             std::vector<StatePtr> openings, std::uint64_t seed)
    : game_(game), contestants_(contestants), openings_(std::move(openings)), dealer_(seed),
      random_(dealer_.next()) {}

void Match::playGame() {
    const Side firstPlays = score_.games() % 2 == 0 ? Side::Black : Side::White;
    if (firstPlays == Side::Black) {
        opening_ = nextOpening();
    }
    const auto strategyOf = [this](const Contestant& one) {
        return makeStrategy(game_, drawOpponent(one.opponent, random_), one.limits);
    };
    const std::array strategies{strategyOf(contestants_[0]), strategyOf(contestants_[1])};

    StatePtr state = opening_;
    while (!state->isOver()) {
        const int mover = state->sideToMove() == firstPlays ? 0 : 1;
        const auto start = std::chrono::steady_clock::now();
        const Move move = strategies[mover]->chooseMove(*state, {random_, table_});
        score_.seconds[mover] +=
            std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        state = state->after(move);
    }

    const auto winner = state->outcome()->winner;
    if (!winner) {
        ++score_.draws;
    } else {
        ++(winner == firstPlays ? score_.wins : score_.losses);
    }
}

StatePtr Match::nextOpening() {
    return openings_.empty() ? randomOpening() : openings_[score_.games() / 2 % openings_.size()];
}

/// Up to eight moves, and fewer on a small board, where they would settle the game.
StatePtr Match::randomOpening() {
    StatePtr state = game_.start();
    for (int left = std::min(state->board().count(Piece::Empty) / 6, 8); left > 0; --left) {
        state = state->after(dealer_.pick(state->legalMoves()));
    }
    return state;
}

} // namespace flipside
