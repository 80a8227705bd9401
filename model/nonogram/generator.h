#pragma once

#include "model/base/random.h"
#include "model/nonogram/puzzle.h"

#include <stop_token>

namespace flipside {

/// A pattern whose clues have one solution, which line logic reaches. Empty only if it was stopped.
std::optional<Marks> generatePicture(int columns, int rows, Random& random,
                                     const std::stop_token& stop = {});

} // namespace flipside
