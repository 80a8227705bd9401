#pragma once

#include "app/cli/command.h"
#include "controller/core/library/game_files.h"

namespace flipside {

using UseGame = std::function<void(const ReadGame&)>;
using UseBytes = std::function<void(std::string_view)>;

/// Hands on each game of a file, or its legal part, and complains of every fault. Returns the exit
/// status. `onBytes` sees the file first.
int forEachGame(const Invocation& call, const QString& path, const UseGame& use,
                const UseBytes& onBytes = {});
int forFirstGame(const Invocation& call, const QString& path, const UseGame& use);

} // namespace flipside
