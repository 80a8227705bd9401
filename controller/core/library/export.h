#pragma once

#include "controller/core/library/store/library.h"

#include <span>

namespace flipside {

/// Writes games into one file, in the format of its ending: all of them, or after a stop or a
/// failure none. Throws FileError.
void exportGames(Library& library, std::span<const GameId> games, const QString& path,
                 const std::stop_token& stop = {});

/// Writes each collection as an SGF file, into a new folder in the given one. Returns its path.
QString exportCollections(Library& library, const QString& folder,
                          const std::stop_token& stop = {});

} // namespace flipside
