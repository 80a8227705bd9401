#pragma once

#include "model/games/game.h"

#include <span>

namespace flipside {

/// Every game, in menu order.
std::span<const Game* const> allGames();

const Game& defaultGame();

/// Null if no game has that id.
const Game* findGame(std::string_view id);
/// A family's game of that size, or its usual one. Null if there is none.
const Game* findGame(std::string_view family, std::optional<int> size);

} // namespace flipside
