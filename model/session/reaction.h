#pragma once

#include "model/session/session.h"

namespace flipside {

/// What the computer feels about the last move of each side, as a person would.
enum class Reaction : std::uint8_t { TookCorner, LostCorner, TookMany, LostMany, Won, Lost, Drew };

/// Empty unless one person plays it, and something has happened.
std::optional<Reaction> reactionTo(const Session& session);

} // namespace flipside
