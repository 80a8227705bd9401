#include "model/study/review.h"

#include "model/strategies/thinking_limits.h"
#include "model/study/analyst.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>

namespace flipside {
namespace {

bool awaitsAppraisal(const GameTree::Node& node) {
    return !node.move.isPass() && !node.annotation.isDealt && !node.annotation.appraisal;
}

} // namespace

std::vector<ReviewTask> reviewTasks(const GameTree& tree, NodeId end) {
    std::vector<ReviewTask> tasks;
    for (const NodeId id : tree.lineTo(end)) {
        if (awaitsAppraisal(tree[id])) {
            tasks.push_back({id, tree[*tree[id].parent].state, tree[id].move});
        }
    }
    return tasks;
}

void appraiseAll(const Game& game, const std::vector<ReviewTask>& tasks,
                 const ThinkingLimits& limits, const std::stop_token& stop,
                 const std::function<void(NodeId, const Appraisal&)>& report) {
    // Each thread has a table, and beyond this the slowest move sets the pace anyway.
    constexpr int mostThreads = 4;
    std::atomic<std::size_t> taken = 0;
    std::mutex reporting;
    const auto work = [&] {
        Analyst analyst(game, stop, limits.depth, limits.time);
        for (std::size_t index = taken++; index < tasks.size(); index = taken++) {
            const ReviewTask& task = tasks[index];
            const Appraisal appraisal = analyst.appraise(*task.before, task.move);
            if (stop.stop_requested()) {
                return;
            }
            const std::scoped_lock lock(reporting);
            report(task.node, appraisal);
        }
    };
    std::vector<std::future<void>> helpers(
        std::min(limits.threads.value_or(coreCount()), mostThreads) - 1);
    for (auto& helper : helpers) {
        helper = std::async(std::launch::async, work);
    }
    work();
    for (auto& helper : helpers) {
        helper.get();
    }
}

std::optional<Verdict> verdictAt(const Game& game, const GameTree& tree, NodeId node) {
    if (const auto& appraisal = tree[node].annotation.appraisal) {
        return verdictOn(game, *tree[*tree[node].parent].state, *appraisal);
    }
    return std::nullopt;
}

Review::Review(const Game& game, const GameTree& tree, NodeId end) : length_(tree[end].moveNumber) {
    for (const NodeId id : tree.lineTo(end)) {
        const GameTree::Node& node = tree[id];
        unjudged_ += awaitsAppraisal(node) ? 1 : 0;
        if (const auto& appraisal = node.annotation.appraisal) {
            const Board& before = tree[*node.parent].state->board();
            entries_.push_back({id, node.mover, node.moveNumber, *verdictAt(game, tree, id),
                                winningChances(game.facts().study, before, appraisal->best().score),
                                winningChances(game.facts().study, before, appraisal->played.score),
                                appraisal->loss()});
        }
    }
}

std::optional<double> Review::accuracy(Side side) const {
    constexpr double lossThatEarnsNothing = 0.3;
    double earned = 0;
    int choices = 0;
    for (const Entry& entry : entries_) {
        if (entry.mover == side && entry.verdict != Verdict::Forced) {
            earned += std::max(1 - entry.lostChances() / lossThatEarnsNothing, 0.0);
            ++choices;
        }
    }
    return choices > 0 ? std::optional(earned / choices) : std::nullopt;
}

Score Review::loss(Side side) const {
    Score sum = 0;
    for (const Entry& entry : entries_) {
        sum += entry.mover == side ? entry.loss : 0;
    }
    return sum;
}

std::optional<NodeId> Review::turningPoint() const {
    std::optional<Side> loser;
    if (!entries_.empty() && entries_.back().chancesAfter != 0) {
        loser = entries_.back().blackChances() < 0 ? Side::Black : Side::White;
    }
    // Estimates waver, so a side that is only just behind still counts as level.
    constexpr double level = -0.1;
    std::optional<NodeId> last;
    for (const Entry& entry : entries_) {
        if (entry.mover == loser && entry.chancesBefore >= level && entry.chancesAfter < 0 &&
            entry.verdict >= Verdict::Inaccuracy) {
            last = entry.node;
        }
    }
    if (const auto worst = mistakes(loser); !last && !worst.empty()) {
        return worst.front();
    }
    return last;
}

bool Review::hasOnlySmallMistakes(std::optional<Side> side) const {
    const std::vector<NodeId> worstFirst = mistakes(side);
    return !worstFirst.empty() &&
           std::ranges::find(entries_, worstFirst.front(), &Entry::node)->verdict <
               Verdict::Mistake;
}

std::vector<NodeId> Review::mistakes(std::optional<Side> side) const {
    std::vector<Entry> errors = entries_;
    std::erase_if(errors, [&](const Entry& entry) {
        return entry.verdict < Verdict::Inaccuracy || (side && entry.mover != side);
    });
    std::ranges::sort(errors, std::greater(), [](const Entry& entry) {
        return std::tuple(entry.verdict, entry.lostChances(), -entry.moveNumber);
    });
    std::vector<NodeId> nodes;
    for (const Entry& entry : errors) {
        if (entry.verdict >= std::min(errors.front().verdict, Verdict::Mistake)) {
            nodes.push_back(entry.node);
        }
    }
    return nodes;
}

} // namespace flipside
