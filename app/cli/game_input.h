#pragma once

#include "app/cli/command.h"
#include "controller/core/library/game_files.h"

namespace flipside {

using UseGame = std::function<void(const ReadGame&)>;

/// Hands on each game of a file, or its legal part, and complains of every fault. Returns the exit
/// status.
int forEachGame(const Invocation& call, const QString& path, const UseGame& use);
int forFirstGame(const Invocation& call, const QString& path, const UseGame& use);

} // namespace flipside
