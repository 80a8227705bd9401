#include "model/training/exercises/difficulty.h"

#include "model/strategies/level.h"
#include "model/strategies/strategy.h"

#include <cmath>

namespace flipside {

Trial::Trial(const Exercise& exercise, Analyst& analyst) : game_(*exercise.game) {
    StatePtr state = exercise.position();
    turns_.push_back({state, exercise.answers});
    for (const Move move : exercise.solution) {
        state = state->after(move);
        state = state->mustPass() ? state->after(Move::pass()) : state;
        if (isPlayedOut(exercise.goal) && state->sideToMove() == exercise.board.sideToMove &&
            state->legalMoves().size() > 1) {
            turns_.push_back({state, rightMoves(exercise.goal, analyst, *state)});
        }
    }
}

bool Trial::isPassedBy(int level, std::uint64_t seed, HashTable& table) const {
    const auto strategy = levelStrategy(game_, game_.level(level));
    Random random(seed);
    return std::ranges::all_of(turns_, [&](const Turn& turn) {
        const Move move = strategy->chooseMove(*turn.position, {random, table, {}});
        return std::ranges::count(turn.right, move) > 0;
    });
}

int estimateRating(const Exercise& exercise, Analyst& analyst, HashTable& table) {
    constexpr int tries = 8;
    constexpr int step = 10;
    const Trial trial(exercise, analyst);
    std::uint64_t seed = 0;
    for (const char letter : exercise.key()) {
        seed = hashBits(seed, static_cast<std::uint64_t>(letter));
    }
    // Half a success keeps the rating finite where every level fails.
    double successes = 0.5;
    std::vector<int> ratings;
    for (int level = 1; level < levelCount; ++level) {
        ratings.push_back(exercise.game->level(level).rating.value() + randomPlayRating);
        for (int attempt = 0; attempt < tries; ++attempt) {
            successes += trial.isPassedBy(level, ++seed, table) ? 1 : 0;
        }
    }
    const auto expected = [&](int rating) {
        double sum = 0;
        for (const int own : ratings) {
            sum += tries / (1 + std::pow(10.0, (rating - own) / 400.0));
        }
        return sum;
    };
    int rating = step;
    while (expected(rating) > successes) {
        rating += step;
    }
    return rating;
}

} // namespace flipside
