#include "model/coach/evidence.h"

#include <cmath>

namespace flipside {

namespace {

double neededFor(double loss, const Snapshot& start) {
    // Most opening moves are about equal, so a difference there is less likely to mean anything.
    const double emptyShare = 1.0 * start.empty().size() / (start.size() * start.size());
    const double earliness = 0.5 + 5 * std::max(emptyShare - 0.55, 0.0);
    return earliness * std::sqrt(std::min(loss, 9.0) / 6);
}

} // namespace

Evidence::Evidence(const GameFacts& game, const Variation& worse, const Variation& better,
                   double loss, bool isExact)
    : countsPieces_(game.countsPieces), loss_(loss), empties_(worse.start().empty().size()),
      attribution_(game, worse, better), needed_(neededFor(loss, worse.start())) {
    if (isExact && worse.reachesEnd() && better.reachesEnd()) {
        ledger_.emplace(worse, better);
    }
}

bool Evidence::evaluationSees(const Cause& cause) const {
    constexpr double leastCause = 0.8;
    const double total = attribution_.total();
    return total >= needed_ && attribution_.of(cause.groups) >= std::max(total / 2, leastCause);
}

bool Evidence::admits(const Cause& cause) const {
    if (loss_ <= 0 || !countsPieces_) {
        return loss_ > 0;
    }
    return ledger_ ? ledger_->total() >= loss_ / 2 : evaluationSees(cause);
}

bool Evidence::supports(const Cause& cause, const Finding& finding) const {
    if (!countsPieces_) {
        return true;
    }
    if ((finding.moves | finding.stake).empty()) {
        // With fewer squares left, a count of moves is not where the discs go.
        constexpr int fewestForMobility = 14;
        const bool isInTime = empties_ >= fewestForMobility ||
                              std::ranges::count(cause.groups, TermGroup::Changes) > 0;
        return isInTime && evaluationSees(cause);
    }
    if (!ledger_) {
        return true;
    }
    // Over so many moves, discs fall in a region for all sorts of reasons.
    constexpr int farOff = 12;
    if (finding.lastPly > farOff && attribution_.of(cause.groups) < 0) {
        return false;
    }
    // A far larger share is one half of an exchange.
    const double share = ledger_->share(finding.moves, finding.stake);
    return share >= loss_ / 2 && share <= 2.5 * loss_ + 6;
}

} // namespace flipside
