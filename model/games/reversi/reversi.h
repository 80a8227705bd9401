#pragma once

#include "model/games/game.h"

namespace flipside {

struct Weights;

const Game& reversi4();
const Game& reversi6();
const Game& reversi8();
const Game& reversi10();

/// For training: 8x8 Reversi with another network than the built-in one. Throws BadTrainingFile.
std::unique_ptr<Game> reversi8With(const Weights& weights);

} // namespace flipside
