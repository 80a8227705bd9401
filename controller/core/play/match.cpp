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

Match::Match(const Game& game, const Entrant& first, const Entrant& second,
             std::vector<GameRecord> openings, std::uint64_t seed)
    : game_(game), openings_(std::move(openings)), dealer_(seed), random_(dealer_.next()) {
    seats_[0].entrant = first;
    seats_[1].entrant = second;
}

void Match::takeSeat(Seat& seat) {
    if (const auto& strategy = seat.entrant.strategy) {
        seat.player = std::make_unique<StrategyPlayer>(
            seat.thread, [strategy](const Player::Request&) { return strategy; });
    } else if (!seat.player || seat.entrant.spec.isSurprise()) {
        seat.player = makePlayer(drawPlayer(seat.entrant.spec, random_), seat.thread);
    }
}

std::optional<Match::Forfeited> Match::playGame() {
    const Side firstPlays = score_.games() % 2 == 0 ? Side::Black : Side::White;
    if (firstPlays == Side::Black) {
        opening_ = nextOpening();
    }
    for (Seat& seat : seats_) {
        takeSeat(seat);
    }
    Player::Request request{&game_, opening_.start(), opening_.moves, opening_.end()};
    while (!request.state->isOver()) {
        const int player = request.state->sideToMove() == firstPlays ? 0 : 1;
        try {
            request.moves.push_back(request.state->mustPass() ? Move::pass()
                                                              : moveOf(player, request));
        } catch (const PlayerFailure& failure) {
            if (!failure.isForfeit) {
                throw;
            }
            ++(player == 0 ? score_.losses : score_.wins);
            return Forfeited{player, failure.reason};
        }
        request.state = request.state->after(request.moves.back());
    }
    if (const auto winner = request.state->outcome()->winner) {
        ++(winner == firstPlays ? score_.wins : score_.losses);
    } else {
        ++score_.draws;
    }
    return std::nullopt;
}

Move Match::moveOf(int player, Player::Request& request) {
    request.limits = seats_[player].entrant.limits;
    request.random = random_;
    const Player::Reply reply = seats_[player].player->waitForMove(request);
    random_ = reply.random;
    score_.seconds[player] += reply.thought.count();
    return reply.move;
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
