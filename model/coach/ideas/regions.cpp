#include "model/coach/ideas/detectors.h"
#include "model/coach/ledger.h"

namespace flipside::detect {

namespace {

constexpr int regionHorizon = 6;

SquareSet regionOf(const Snapshot& position, Square square) {
    for (const SquareSet region : regionsOf(position.board())) {
        if (region.contains(square)) {
            return region;
        }
    }
    return {};
}

/// A region in which the side moves last in its good line, and the rival in the bad one.
MaybeFinding lastMoveIn(const Viewpoint& view, SquareSet region) {
    const auto won = view.good.plyThatFills(region);
    const auto lost = view.bad.plyThatFills(region);
    if (!won || !lost || view.good.moverAt(*won) != view.side ||
        view.bad.moverAt(*lost) != view.rival) {
        return std::nullopt;
    }
    return Finding{.good = {.fact = Fact::LosesLastMove,
                            .result = view.good.momentAt(*won),
                            .count = region.size()},
                   .bad = {.fact = Fact::KeepsLastMove, .result = view.bad.momentAt(*lost)},
                   .lastPly = std::max(*won, *lost),
                   .area = region,
                   .moves = region};
}

/// Words it by the rule of thumb, where the two moves follow or break it.
void noteRuleOfThumb(const Viewpoint& view, Finding& finding) {
    const SquareSet region = finding.area;
    if (regionOf(view.start(), region.front()) != region) {
        finding.good.fact = Fact::LosesLaterRegion;
        return;
    }
    const bool isEntered = region.contains(view.good.squareAt(0));
    if (region.size() % 2 == 0) {
        finding.good.fact = isEntered ? Fact::EntersEvenRegion : finding.good.fact;
    } else if (!isEntered && region.contains(view.bad.squareAt(0))) {
        finding.good.fact = Fact::LeavesOddRegion;
        finding.bad.fact = Fact::EntersOddRegion;
    }
}

} // namespace

MaybeFinding parity(const Viewpoint& view) {
    constexpr int largest = 7;
    const Ledger ledger(view.good, view.bad);
    MaybeFinding best;
    for (int ply = 0; ply <= shortestShown; ++ply) {
        for (const SquareSet region : regionsOf(view.good.before(ply).board())) {
            const auto found = region.size() > 1 && region.size() <= largest
                                   ? lastMoveIn(view, region)
                                   : std::nullopt;
            if (found && (!best || ledger.share(region, {}) > ledger.share(best->area, {}))) {
                best = found;
            }
        }
    }
    if (best) {
        noteRuleOfThumb(view, *best);
    }
    return best;
}

MaybeFinding swindle(const Viewpoint& view) {
    for (const int ply : view.pliesUpTo(regionHorizon)) {
        const SquareSet pair = regionOf(view.good.before(ply), view.good.squareAt(ply));
        const SquareSet second = pair - view.good.squareAt(ply);
        if (pair.size() != 2 || view.good.plyWithAccess(second.front(), view.rival, ply)) {
            continue;
        }
        const auto both = view.good.plyOn(second, view.side);
        const auto shared = view.bad.plyOn(pair, view.rival);
        if (both && shared) {
            return Finding{
                .good = {Fact::Swindle, view.good.momentAt(ply), view.good.momentAt(*both)},
                .bad = {.fact = *shared == 0 ? Fact::EntersPair : Fact::SharesPair,
                        .result = view.bad.momentAt(*shared)},
                .lastPly = std::max(*both, *shared),
                .area = pair,
                .moves = pair};
        }
    }
    return std::nullopt;
}

MaybeFinding feeding(const Viewpoint& view) {
    for (const int ply : view.pliesUpTo(shortestShown)) {
        const Square fed = view.good.squareAt(ply + 1);
        const SquareSet region = regionOf(view.good.after(ply), fed);
        if (!view.good.isMove(ply + 1) || region.contains(view.good.squareAt(ply)) ||
            region.neighbours().contains(view.good.squareAt(ply)) ||
            view.good.before(ply).moves(view.rival).meets(region) ||
            !(view.good.after(ply).moves(view.rival) - region).empty()) {
            continue;
        }
        if (MaybeFinding finding = lastMoveIn(view, region)) {
            finding->good.fact = Fact::Feeds;
            finding->good.key = view.good.momentAt(ply);
            finding->good.squares = fed;
            return finding;
        }
    }
    return std::nullopt;
}

} // namespace flipside::detect
