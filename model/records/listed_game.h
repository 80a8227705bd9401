#pragma once

#include "model/records/record_builder.h"

#include <deque>

namespace flipside {

/// A game, and where it was found.
struct ListedGame : ReadGame {
    /// Shared by all games of a file; null for text that came from no file.
    std::shared_ptr<const std::string> path;
    /// Within its file, from 1.
    int number = 1;
};

/// Games arrive in batches, which are then shared and never moved.
using GameBatch = std::shared_ptr<const std::deque<ListedGame>>;

} // namespace flipside
