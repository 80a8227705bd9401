#pragma once

#include "model/games/game.h"

namespace flipside {

const Game& ywf();

}
