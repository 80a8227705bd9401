#pragma once

#include <cstdint>

namespace flipside {

/// How a drill went. A wrong move or a look at the answer misses it, whatever follows.
enum class Grade : std::uint8_t { Missed, Hinted, Clean };

} // namespace flipside
