#pragma once

#include "model/games/reversi/engine/prob_cut.h"
#include "model/search/search_request.h"

namespace flipside::engine {

/// Measures how far deep searches land from shallow ones, on positions from self-play, and returns
/// the factors for `deviation` that fit that best.
DeviationTerms fitDeviation(const Knowledge& knowledge, int games, std::uint64_t seed);

} // namespace flipside::engine
