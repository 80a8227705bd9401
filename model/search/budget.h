#pragma once

#include "model/search/search_request.h"

#include <atomic>
#include <chrono>
#include <utility>

namespace flipside {

/// Counts the nodes of one search and tells it when to stop. Its threads may share it.
class Budget {
public:
    /// Reading the clock costs about as much as a node; this keeps a stop well under a millisecond.
    static constexpr std::uint64_t nodesPerCheck = 256;

    explicit Budget(const SearchRequest& request) : limits_(request.limits), stop_(request.stop) {}

    /// Turns the limits on. They are off at first, so that the first iteration always finishes and
    /// there is a move to play.
    void enforce() {
        isEnforced_ = true;
        spend(0);
    }

    /// For a search on one thread: counts a node. False once the search must unwind.
    bool spendOne() {
        if (++pendingNodes_ == nodesPerCheck) {
            spend(std::exchange(pendingNodes_, 0));
        }
        return !isExhausted();
    }

    void spend(std::uint64_t nodes) {
        nodes_ += nodes;
        if (isEnforced_ && (stop_.stop_requested() || hasUsed(1.0))) {
            isExhausted_ = true;
        }
    }

    bool isExhausted() const { return isExhausted_.load(std::memory_order_relaxed); }
    std::uint64_t nodes() const { return nodes_ + pendingNodes_; }

    bool hasUsed(double share) const {
        return (limits_.nodes &&
                static_cast<double>(nodes()) >= share * static_cast<double>(*limits_.nodes)) ||
               (limits_.time && Clock::now() - start_ >= share * *limits_.time);
    }

private:
    using Clock = std::chrono::steady_clock;

    std::atomic<bool> isExhausted_ = false;
    std::atomic<bool> isEnforced_ = false;
    SearchLimits limits_;
    std::stop_token stop_;
    Clock::time_point start_ = Clock::now();
    std::uint64_t pendingNodes_ = 0;
    /// Often written, so kept a cache line away from the flag that every node reads.
    std::atomic<std::uint64_t> nodes_ = 0;
};

} // namespace flipside
