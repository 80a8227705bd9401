#pragma once

#include <QString>

namespace flipside {

struct MiningPlan {
    int games = 0;
    int exercises = 0;
    std::uint64_t seed = 0;
};

/// Mines the games in shards, which it keeps in a folder, and writes the chosen exercises there as
/// exercises.txt. Throws FileError.
void makeExerciseSet(const MiningPlan& plan, const QString& folder);

} // namespace flipside
