#pragma once

#include "model/game/game.h"

#include <span>

namespace flipside {

/// Every game, in menu order.
std::span<const Game* const> allGames();

const Game& defaultGame();

/// Null if no game has that id.
const Game* findGame(std::string_view id);

} // namespace flipside
