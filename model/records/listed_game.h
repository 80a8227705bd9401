#pragma once

#include "model/records/collection.h"
#include "model/records/record_builder.h"

namespace flipside {

/// A game, and where it was found.
struct ListedGame : ReadGame {
    /// Shared by all games of a file; null for text that came from no file.
    std::shared_ptr<const std::string> path;
    /// Within its file, from 1.
    int number = 1;
    /// Of the file's bytes, as they were read.
    std::size_t fingerprint = 0;

    bool isFrom(const std::string& file) const { return path && *path == file; }
};

} // namespace flipside
