#pragma once

#include "model/games/game.h"

namespace flipside {

struct Weights;

const Game& ywf();

/// For training: YWF with another network than the built-in one. Throws BadTrainingFile.
std::unique_ptr<Game> ywfWith(const Weights& weights);

} // namespace flipside
