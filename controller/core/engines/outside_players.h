#pragma once

#include "controller/core/play/match_player.h"

#include <QString>

namespace flipside {

/// For "gtp:COMMAND" or "nboard:COMMAND"; null for any other name. NBoard engines are told the
/// depth limit and GTP engines the time limit, as each protocol has no word for the other.
std::unique_ptr<MatchPlayer> makeOutsidePlayer(const QString& name, const ThinkingLimits& limits,
                                               std::chrono::milliseconds patience);

} // namespace flipside
