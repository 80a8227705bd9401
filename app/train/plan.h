#pragma once

#include "model/fitting/trainer.h"

#include <QString>

namespace flipside {

/// One round of training: the last network plays itself, and the next one learns from the games.
struct Generation {
    SearchLimits limits;
    int shards = 0;
    int gamesPerShard = 0;
    /// How many generations' games are learned from, this one included.
    int window = 0;
    FitOptions fitOptions;
    /// The length of the match against the previous generation.
    int testGames = 0;
};

/// Reads a table with a line for each generation. Throws FileError.
std::vector<Generation> readPlan(const QString& path);

} // namespace flipside
