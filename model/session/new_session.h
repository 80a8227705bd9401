#pragma once

#include "model/session/session.h"

namespace flipside {

/// A game as the options ask for it. A set-up position takes the place of a handicap or a dealt
/// opening.
Session newSession(const GameOptions& options, Random& random,
                   const std::optional<Board>& setUp = {});

} // namespace flipside
