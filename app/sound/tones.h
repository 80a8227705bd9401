#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace flipside {

inline constexpr int sampleRate = 44'100;

/// One channel of "move", "pass" or "end". Empty for any other name.
std::vector<std::int16_t> samplesOf(std::string_view sound);

} // namespace flipside
