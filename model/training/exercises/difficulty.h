#pragma once

#include "model/training/exercises/exercise.h"

namespace flipside {

/// The rating of random play, on the scale of exercises and players.
inline constexpr int randomPlayRating = 400;

/// Whether a level finds a right move at each of its turns in the solution.
class Trial {
public:
    Trial(const Exercise& exercise, Analyst& analyst);

    /// The level must be one that no clock bounds.
    bool isPassedBy(int level, std::uint64_t seed, HashTable& table) const;

private:
    struct Turn {
        StatePtr position;
        std::vector<Move> right;
    };

    const Game& game_;
    std::vector<Turn> turns_;
};

/// The rating at which Elo's formula expects as many successes of the levels as they have. The
/// same exercise always gets the same.
int estimateRating(const Exercise& exercise, Analyst& analyst, HashTable& table);

} // namespace flipside
