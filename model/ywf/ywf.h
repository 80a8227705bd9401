#pragma once

#include "model/game/game.h"

namespace flipside {

const Game& ywf();

}
