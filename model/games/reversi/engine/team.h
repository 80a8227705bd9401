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
struct Split {
    const Node& node;
    MoveList& moves;
    Choice choice;
    /// The split that its owner was working for.
    const Split* parent;
    int helpers = 0;
    std::atomic<bool> isCut = false;

    /// Whether work on it can no longer matter.
    bool isMoot() const {
        const Split* split = this;
        while (split && !split->isCut.load(std::memory_order_relaxed)) {
            split = split->parent;
        }
        return split != nullptr;
    }
};

/// The threads of one search. Each offers its splits to all, and an idle one joins the largest.
class Team {
public:
    using Worker = std::function<void(Split&)>;

    struct Task {
        Option option;
        Score alpha;
    };

    Team() = default;
    ~Team();
    Team(const Team&) = delete;
    Team& operator=(const Team&) = delete;

    /// Starts a thread, which `worker` must outlive. Only before or between searches.
    void hire(Worker worker);
    bool hasHelpers() const { return !threads_.empty(); }

    /// Has `worker` and any idle threads work on the split, and returns when all have finished.
    void share(Split& split, const Worker& worker);

    std::optional<Task> takeTask(Split& split);
    void report(Split& split, Score score, Cell move);

private:
    /// Works on splits below `own` until its helpers have left, or with null on any until the end.
    void help(const Split* own, const Worker& worker);
    Split* largestSplit(const Split* own) const;
    void announce();
    void awaitNews(unsigned seen) const;

    std::mutex mutex_;
    std::vector<Split*> splits_;
    bool isDismissed_ = false;
    /// Changes whenever an idle thread should look again.
    std::atomic<unsigned> news_ = 0;
    std::vector<std::jthread> threads_;
};

} // namespace flipside::engine
