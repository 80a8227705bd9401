#pragma once

#include "model/games/reversi/engine/prob_cut.h"
#include "model/network/weights.h"

namespace flipside::engine {

/// Measures how far deep searches land from shallow ones, on positions from self-play, and returns
/// the factors for `deviation` that fit that best.
DeviationTerms fitDeviation(const Weights& weights, int games, std::uint64_t seed);

} // namespace flipside::engine
