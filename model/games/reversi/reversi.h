#pragma once

#include "model/games/game.h"

namespace flipside {

const Game& reversi4();
const Game& reversi6();
const Game& reversi8();
const Game& reversi10();

} // namespace flipside
