#pragma once

#include "model/session/session.h"

namespace flipside {

/// In an XOT game the first eight moves of the main line are dealt, and get no verdict.

/// From the usual start of a game that has openings, and with a move after those eight.
bool canBeXot(const Session& session);
bool isXot(const Session& session);
/// The game must be one that can be. Marking drops any review of those moves.
void setXot(Session& session, bool isSo);

} // namespace flipside
