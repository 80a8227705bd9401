#include "model/games/reversi/engine/team.h"

namespace flipside::engine {
namespace {

bool descendsFrom(const Split* split, const Split* ancestor) {
    while (split && split != ancestor) {
        split = split->parent;
    }
    return split == ancestor;
}

} // namespace

Team::~Team() {
    const std::scoped_lock lock(mutex_);
    isDismissed_ = true;
    announce();
}

void Team::hire(Worker worker) {
    threads_.emplace_back([this, work = std::move(worker)] { help(nullptr, work); });
}

void Team::share(Split& split, const Worker& worker) {
    {
        const std::scoped_lock lock(mutex_);
        splits_.push_back(&split);
    }
    announce();
    worker(split);
    {
        const std::scoped_lock lock(mutex_);
        std::erase(splits_, &split);
    }
    help(&split, worker);
}

std::optional<Team::Task> Team::takeTask(Split& split) {
    const std::scoped_lock lock(mutex_);
    if (split.moves.empty() || split.isCut) {
        return std::nullopt;
    }
    return Task{split.moves.takeBest(), std::max(split.node.alpha, split.choice.score)};
}

void Team::report(Split& split, Score score, Cell move) {
    const std::scoped_lock lock(mutex_);
    split.choice.consider(score, move);
    if (score >= split.node.beta) {
        split.isCut = true;
    }
}

void Team::help(const Split* own, const Worker& worker) {
    std::unique_lock lock(mutex_);
    while (own ? own->helpers > 0 : !isDismissed_) {
        const unsigned seen = news_;
        if (Split* split = largestSplit(own)) {
            ++split->helpers;
            lock.unlock();
            worker(*split);
            lock.lock();
            --split->helpers;
            announce();
        } else {
            lock.unlock();
            awaitNews(seen);
            lock.lock();
        }
    }
}

// An owner that took unrelated work might still be at it long after its own split had finished.
Split* Team::largestSplit(const Split* own) const {
    Split* largest = nullptr;
    for (Split* split : splits_) {
        if (!split->moves.empty() && (!largest || split->node.depth > largest->node.depth) &&
            descendsFrom(split, own) && !split->isMoot()) {
            largest = split;
        }
    }
    return largest;
}

void Team::announce() {
    ++news_;
    news_.notify_all();
}

// Work seldom stays away for as long as it takes to sleep and be woken.
void Team::awaitNews(unsigned seen) const {
    constexpr int patience = 2000;
    for (int turn = 0; turn < patience && news_ == seen; ++turn) {
        std::this_thread::yield();
    }
    news_.wait(seen);
}

} // namespace flipside::engine
