#pragma once

#include <cstdint>

namespace flipside {

/// Numbers that are worked on side by side, in whatever vector registers the processor has. The
/// wrapper keeps their alignment the same for every kind of processor.
struct alignas(32) Lanes {
    static constexpr int count = 16;
    using Unsigned [[gnu::vector_size(32)]] = std::uint16_t;
    using Signed [[gnu::vector_size(32)]] = std::int16_t;

    Unsigned values;
};

} // namespace flipside
