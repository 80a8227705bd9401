#pragma once

#include <cstdint>

namespace flipside {

/// How well a card is known, by version 5 of the Free Spaced Repetition Scheduler.
struct Memory {
    enum class Recall : std::uint8_t { Again = 1, Hard, Good, Easy };

    /// The days until the chance of recalling it falls to 90%.
    double stability = 0;
    /// From 1 to 10.
    double difficulty = 0;

    static Memory first(Recall recall);
    /// Reviewed so many days after the last time.
    Memory after(int days, Recall recall) const;
    /// In whole days, from one day to a year.
    int interval() const;
};

} // namespace flipside
