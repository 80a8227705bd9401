#pragma once

#include "model/games/reversi/engine/move_list.h"
#include "model/games/reversi/engine/node.h"

#include <atomic>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

namespace flipside::engine {

/// A node whose later moves any thread may search. Its first move has been searched and did not end
/// it, so all the others will most likely be needed.
struct SplitPoint {
    const Node& node;
    MoveList& moves;
    BestMove best;
    /// The split that its owner was working for.
    const SplitPoint* parent;
    int helpers = 0;
    std::atomic<bool> cutoff = false;

    /// Whether work on it can no longer matter.
    bool cutoffOccurred() const {
        const SplitPoint* split = this;
        while (split && !split->cutoff.load(std::memory_order_relaxed)) {
            split = split->parent;
        }
        return split != nullptr;
    }
};

/// The threads of one search. Each offers its splits to all, and an idle one joins the largest.
class ThreadPool {
public:
    using Worker = std::function<void(SplitPoint&)>;

    struct Task {
        Child child;
        Score alpha;
    };

    ThreadPool() = default;
    ~ThreadPool();
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;

    /// Starts a thread, which `worker` must outlive. Only before or between searches.
    void spawn(Worker worker);
    bool hasHelpers() const { return !threads_.empty(); }

    /// Has `worker` and any idle threads work on the split, and returns when all have finished.
    void share(SplitPoint& split, const Worker& worker);

    std::optional<Task> takeTask(SplitPoint& split);
    void report(SplitPoint& split, Score score, Cell move);

private:
    /// Works on splits below `own` until its helpers have left, or with null on any until the end.
    void help(const SplitPoint* own, const Worker& worker);
    SplitPoint* largestSplit(const SplitPoint* own) const;
    void notify();
    void waitForChange(unsigned seen) const;

    std::mutex mutex_;
    std::vector<SplitPoint*> splits_;
    bool isStopping_ = false;
    /// Changes whenever an idle thread should look again.
    std::atomic<unsigned> epoch_ = 0;
    std::vector<std::jthread> threads_;
};

} // namespace flipside::engine
