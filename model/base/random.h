#pragma once

#include <cstdint>
#include <iterator>
#include <random>
#include <utility>

namespace flipside {

/// The standard distributions differ between libraries; these give one seed one game everywhere.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    std::uint64_t next() { return engine_(); }
    int below(std::size_t bound) { return static_cast<int>(next() % bound); }

    /// Between -spread and spread, most often near zero.
    int around(int spread) {
        const int up = below(spread + 1);
        return up - below(spread + 1);
    }

    template <class Range>
    auto pick(const Range& range) {
        return *std::next(std::begin(range), below(std::size(range)));
    }

    template <class Range>
    void shuffle(Range& range) {
        for (std::size_t left = std::size(range); left > 1; --left) {
            std::swap(range[left - 1], range[below(left)]);
        }
    }

private:
    std::mt19937_64 engine_;
};

} // namespace flipside
