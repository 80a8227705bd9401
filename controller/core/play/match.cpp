#include "controller/core/play/match.h"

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

Match::Match(const Game& game, Players players, std::vector<GameRecord> openings,
             std::uint64_t seed)
    : game_(game), players_(std::move(players)), openings_(std::move(openings)), dealer_(seed),
      random_(dealer_.next()) {}

std::optional<Match::Forfeited> Match::playGame() {
    const Side firstPlays = score_.games() % 2 == 0 ? Side::Black : Side::White;
    if (firstPlays == Side::Black) {
        opening_ = nextOpening();
    }
    GameRecord record = opening_;
    StatePtr state = record.end();
    int player = 0;
    try {
        for (; player < std::ssize(players_); ++player) {
            players_[player]->beginGame(record, random_);
        }
        while (!state->isOver()) {
            player = state->sideToMove() == firstPlays ? 0 : 1;
            record.moves.push_back(state->mustPass() ? Move::pass()
                                                     : timedMove(player, record, *state));
            state = state->after(record.moves.back());
        }
    } catch (const Forfeit& forfeit) {
        ++(player == 0 ? score_.losses : score_.wins);
        return Forfeited{player, forfeit.reason};
    }

    if (const auto winner = state->outcome()->winner) {
        ++(winner == firstPlays ? score_.wins : score_.losses);
    } else {
        ++score_.draws;
    }
    return std::nullopt;
}

Move Match::timedMove(int player, const GameRecord& soFar, const GameState& state) {
    const auto start = std::chrono::steady_clock::now();
    const Move move = players_[player]->chooseMove(soFar, state, random_);
    score_.seconds[player] +=
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    return move;
}

GameRecord Match::nextOpening() {
    if (!openings_.empty()) {
        const GameRecord& given = openings_[score_.games() / 2 % openings_.size()];
        return {.game = &game_, .setUp = given.setUp, .moves = given.mainLine()};
    }
    // Up to eight moves, and fewer on a small board, where they would settle the game.
    GameRecord opening{.game = &game_};
    StatePtr state = game_.start();
    for (int left = std::min(state->board().count(Piece::Empty) / 6, 8); left > 0; --left) {
        opening.moves.push_back(dealer_.pick(state->legalMoves()));
        state = state->after(opening.moves.back());
    }
    return opening;
}

} // namespace flipside
