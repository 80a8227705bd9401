#include "model/coach/attribution.h"

#include <cmath>
#include <numeric>

namespace flipside {

namespace {

/// How much each stage counts in a position.
std::array<double, stageCount> stagesOf(const Snapshot& position) {
    constexpr std::array<double, stageCount> emptyShares{6 / 64.0, 20 / 64.0, 34 / 64.0, 52 / 64.0};
    const double share =
        std::clamp(1.0 * position.empty().size() / (position.size() * position.size()),
                   emptyShares.front(), emptyShares.back());
    std::size_t earlier = 1;
    while (share > emptyShares[earlier]) {
        ++earlier;
    }
    std::array<double, stageCount> stages{};
    stages[earlier] =
        (share - emptyShares[earlier - 1]) / (emptyShares[earlier] - emptyShares[earlier - 1]);
    stages[earlier - 1] = 1 - stages[earlier];
    return stages;
}

} // namespace

StagedTerms differenceOf(const Variation& worse, const Variation& better) {
    // The first move and its reply show what a move does, and not yet what comes of it.
    constexpr int firstPly = 2;
    const Side side = worse.start().mover();
    const int plies =
        std::clamp(std::max(worse.length(), better.length()), firstPly + 1, attributedPlies);
    StagedTerms difference{};
    for (int ply = firstPly; ply < plies; ++ply) {
        const Terms gained = termsOf(better.after(ply), side);
        const Terms lost = termsOf(worse.after(ply), side);
        const auto stages = stagesOf(better.after(ply));
        for (std::size_t term = 0; term < termCount; ++term) {
            for (std::size_t stage = 0; stage < stageCount; ++stage) {
                difference[term][stage] +=
                    (gained.values[term] - lost.values[term]) * stages[stage] / (plies - firstPly);
            }
        }
    }
    return difference;
}

Attribution::Attribution(const GameFacts& game, const Variation& worse, const Variation& better) {
    const StagedTerms difference = differenceOf(worse, better);
    const StagedTerms& weights = termWeights(game);
    for (std::size_t term = 0; term < termCount; ++term) {
        discs_.values[term] = std::inner_product(difference[term].begin(), difference[term].end(),
                                                 weights[term].begin(), 0.0);
    }
}

double Attribution::total() const {
    return std::accumulate(discs_.values.begin(), discs_.values.end(), 0.0);
}

double Attribution::of(std::span<const TermGroup> groups) const {
    double sum = 0;
    for (std::size_t term = 0; term < termCount; ++term) {
        if (std::ranges::find(groups, groupOf(static_cast<Term>(term))) != groups.end()) {
            sum += discs_.values[term];
        }
    }
    return sum;
}

} // namespace flipside
