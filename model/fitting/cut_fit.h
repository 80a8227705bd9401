#pragma once

#include "model/games/reversi/engine/prob_cut.h"
#include "model/network/weights.h"

namespace flipside::engine {

/// Fits the factors of ProbCut's `deviation` to the differences between deep and shallow searches
/// of self-play positions.
DeviationTerms fitDeviation(const Weights& weights, int games, std::uint64_t seed);

} // namespace flipside::engine
