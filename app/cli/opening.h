#pragma once

#include "app/cli/command.h"

namespace flipside {

/// The position after some moves, in which passes may be left out. Throws InputError, which names
/// `source` as the place.
StatePtr positionAfter(const Game& game, const QString& moves, const QString& source);

} // namespace flipside
