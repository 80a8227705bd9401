#pragma once

#include <chrono>
#include <memory>
#include <optional>

namespace flipside {

class OpeningBook;

/// The user's limits. They only ever shorten a level's own depth; a time replaces the usual one.
struct ThinkingLimits {
    static constexpr std::chrono::milliseconds usualTime{1900};

    std::optional<int> depth;
    std::optional<std::chrono::milliseconds> time;
    std::optional<int> threads;
    /// In place of the built-in one. An empty book switches it off.
    std::shared_ptr<const OpeningBook> book;
};

/// The threads that a search may use unless it is told otherwise.
int coreCount();

} // namespace flipside
