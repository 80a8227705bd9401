#pragma once

#include <chrono>
#include <optional>

namespace flipside {

/// The user's limits. They only ever shorten a level's own depth; a time replaces the usual one.
struct ThinkingLimits {
    static constexpr std::chrono::milliseconds usualTime{1900};

    std::optional<int> depth;
    std::optional<std::chrono::milliseconds> time;
    std::optional<int> threads;
};

/// The threads that a search may use unless it is told otherwise.
int coreCount();

} // namespace flipside
