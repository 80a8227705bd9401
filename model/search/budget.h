#pragma once

#include "model/search/search_request.h"

#include <chrono>

namespace flipside {

/// Counts the nodes of one search and tells it when to stop.
class Budget {
public:
    explicit Budget(const SearchRequest& request) : limits_(request.limits), stop_(request.stop) {}

    /// Until this is called the budget never runs out, so that a search can finish a first look.
    void enforce() {
        enforced_ = true;
        check();
    }

    /// Counts a node. False once the search must unwind.
    bool spend() {
        if (++nodes_ % nodesPerCheck == 0 && enforced_) {
            check();
        }
        return !exhausted_;
    }

    bool isExhausted() const { return exhausted_; }
    std::uint64_t nodes() const { return nodes_; }

    bool hasUsed(double share) const {
        return (limits_.nodes &&
                static_cast<double>(nodes_) >= share * static_cast<double>(*limits_.nodes)) ||
               (limits_.time && Clock::now() - start_ >= share * *limits_.time);
    }

private:
    using Clock = std::chrono::steady_clock;

    /// Reading the clock costs about as much as a node; this keeps a stop well under a millisecond.
    static constexpr std::uint64_t nodesPerCheck = 256;

    void check() { exhausted_ = exhausted_ || stop_.stop_requested() || hasUsed(1.0); }

    SearchLimits limits_;
    std::stop_token stop_;
    Clock::time_point start_ = Clock::now();
    std::uint64_t nodes_ = 0;
    bool enforced_ = false;
    bool exhausted_ = false;
};

} // namespace flipside
