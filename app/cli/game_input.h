#pragma once

#include "app/cli/command.h"
#include "controller/core/game_files.h"

namespace flipside {

/// Hands on each game of a file, or its legal part, and complains of every fault. Returns the exit
/// status.
int forEachGame(const Invocation& call, const QString& path,
                const std::function<void(const ReadGame&)>& use);

} // namespace flipside
