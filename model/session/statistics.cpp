#include "model/session/statistics.h"

#include <algorithm>

namespace flipside {

std::optional<GameResult> GameResult::of(const Session& session) {
    const auto person = session.lonePerson();
    const auto outcome = session.outcome();
    // An outside engine is as strong as its command makes it, so results against it tell nothing.
    if (!person || !outcome || session.isOpened() || session.seats()[other(*person)]->engine) {
        return std::nullopt;
    }
    const Game& game = session.game();
    GameResult result{{std::string(game.id()), asOffered(*session.seats()[other(*person)], game),
                       session.isHelped()}};
    if (outcome->winner) {
        result.points = outcome->winner == person ? 1 : -1;
    }
    if (session.state().isOver() && game.facts().countsPieces) {
        const Board& board = session.state().board();
        result.score = {board.count(pieceOf(*person)), board.count(pieceOf(other(*person)))};
    }
    return result;
}

void Tally::add(const GameResult& result) {
    won += result.points > 0 ? 1 : 0;
    drawn += result.points == 0 ? 1 : 0;
    lost += result.points < 0 ? 1 : 0;
    streak = streak * result.points > 0 ? streak + result.points : result.points;
    longestStreak = std::max(longestStreak, streak);
    const auto lead = [](std::pair<int, int> score) { return score.first - score.second; };
    if (result.score && (!bestScore || lead(*result.score) > lead(*bestScore))) {
        bestScore = result.score;
    }
}

std::optional<int> strongestBeaten(const Statistics& statistics, const Game& game) {
    std::optional<int> strongest;
    for (const auto& [pairing, tally] : statistics) {
        if (pairing.game == game.id() && tally.won > 0) {
            strongest = std::max(strongest, pairing.opponent.levelNumber());
        }
    }
    return strongest;
}

std::optional<PlayerSpec> suggestedLevel(const Game& game, const PlayerSpec& opponent,
                                         const Tally& tally) {
    constexpr int run = 3;
    const auto number = opponent.levelNumber();
    if (!number || std::abs(tally.streak) < run) {
        return std::nullopt;
    }
    const int step = tally.streak > 0 ? 1 : -1;
    for (int level = *number + step; level >= 1 && level <= levelCount; level += step) {
        if (PlayerSpec next = asOffered(PlayerSpec::level(level), game); next != opponent) {
            return next;
        }
    }
    return std::nullopt;
}

} // namespace flipside
