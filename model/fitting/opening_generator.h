#pragma once

#include <cstdint>
#include <string>

namespace flipside {

/// Random openings, a line each, no two of which reach the same position. The engine finds each
/// within two discs of level, in a shallow search and again in a deep one.
std::string makeBalancedOpenings(int count, std::uint64_t seed);

} // namespace flipside
