#pragma once

#include "model/session/session.h"

namespace flipside {

/// A game as the options ask for it. A set-up position takes the place of a handicap or a dealt
/// opening.
Session newSession(const GameOptions& options, Random& random,
                   const std::optional<Board>& setUp = {});

/// A game of its own that has the moves up to the cursor, and nothing else. It never counts in the
/// statistics.
Session continuationOf(const Session& session);

/// The options that would begin a game like this one: its players, sides, clock and start. The rest
/// is as given.
GameOptions optionsToRepeat(const Session& session, GameOptions options);

} // namespace flipside
