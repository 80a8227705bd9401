#include "model/coach/ideas/corner_race.h"
#include "model/coach/ideas/detectors.h"

namespace flipside::detect {

namespace {

/// The empty corner whose X-square is the first move of the good line.
std::optional<Square> cornerBehindMove(const Viewpoint& view) {
    for (const Square corner : cornersOn(view.size()) & view.start().empty()) {
        if (view.good.squareAt(0) == xSquareOf(corner, view.size())) {
            return corner;
        }
    }
    return std::nullopt;
}

/// A corner that is shut at the start is taken, or can be from now on.
MaybeFinding fallOfCorner(const Viewpoint& view, Square corner, Fact taken, Fact opened) {
    constexpr int patience = 15;
    constexpr int soon = 5;
    const SquareSet shut = view.start().empty() - view.start().moves(view.side);
    if (!shut.contains(corner) || view.good.plyOn(corner, view.rival)) {
        return std::nullopt;
    }
    // A corner that is open long before it is taken is told by when it opens.
    if (const auto won = wonCorner(view, corner, patience);
        won && (won->opened > soon || won->ply - won->opened < soon)) {
        return cornerFinding(view, *won, taken);
    }
    const auto ply = view.good.plyWithAccess(corner, view.side);
    if (!ply || *ply > soon || view.good.plyWithAccess(corner, view.side, *ply + 1) != *ply + 2) {
        return std::nullopt;
    }
    const auto otherwise = lackOfCorner(view, corner, *ply + 2);
    if (!otherwise || otherwise->fact != Fact::CornerStaysShut) {
        return std::nullopt;
    }
    return Finding{.good = {.fact = opened, .result = {corner, view.good.movesUpTo(*ply)}},
                   .bad = *otherwise,
                   .lastPly = *ply,
                   .area = view.good.before(*ply).flips(view.side, corner) | corner,
                   .moves = corner,
                   .stake = edgesFrom(corner, view.size())};
}

/// The price of playing beside an empty corner. One that falls along a line that does not pass
/// through the move is not that move's doing.
MaybeFinding priceOfCorner(const Viewpoint& view, Square corner, Fact taken, Fact opened) {
    const MaybeFinding finding = fallOfCorner(view, corner, taken, opened);
    return finding && finding->area.contains(view.good.squareAt(0)) ? finding : std::nullopt;
}

Finding cornerTakenNow(const Viewpoint& view, const WonCorner& won) {
    constexpr int worthCounting = 3;
    const SquareSet stable = view.good.after(0).stable(view.side) - view.start().stable(view.side);
    Finding finding = cornerFinding(
        view, won, stable.size() < worthCounting ? Fact::TakesCorner : Fact::TakesCornerAndEdge);
    finding.good.count = stable.size();
    finding.area = stable;
    return finding;
}

/// What a side gets for a corner that it gave at a ply.
MaybeFinding returnForCorner(const Viewpoint& view, int given) {
    constexpr int horizon = 6;
    constexpr int manyDiscs = 5;
    const Moment gift = view.good.momentAt(given);
    for (int ply = given + 1; ply <= std::min(given + horizon, view.good.length() - 1); ++ply) {
        const Snapshot& here = view.good.after(ply);
        const Moment now = view.good.momentAt(ply);
        if (view.good.moverAt(ply) != view.side) {
            continue;
        }
        if (cornersOn(view.size()).contains(now.square) && !view.bad.plyOn(now.square, view.side)) {
            return Finding{.good = {Fact::SacrificeForCorner, gift, now}, .lastPly = ply};
        }
        const SquareSet stable = here.stable(view.side) - view.start().stable(view.side);
        if ((stable - view.bad.after(ply + 2).stable(view.side)).size() >= manyDiscs) {
            return Finding{.good = {.fact = Fact::SacrificeForStableDiscs,
                                    .key = gift,
                                    .result = {.later = now.later},
                                    .count = stable.size()},
                           .lastPly = ply,
                           .area = stable};
        }
        if (!here.moves(view.rival).empty() && here.safeMoves(view.rival).empty() &&
            !view.bad.after(ply).safeMoves(view.rival).empty()) {
            return Finding{.good = {Fact::SacrificeForMoves, gift, {.later = now.later}},
                           .lastPly = ply};
        }
    }
    return std::nullopt;
}

} // namespace

MaybeFinding xSquare(const Viewpoint& view) {
    const auto corner = cornerBehindMove(view);
    return corner ? priceOfCorner(view, *corner, Fact::XSquareLosesCorner, Fact::XSquareOpensCorner)
                  : std::nullopt;
}

MaybeFinding attackedXSquare(const Viewpoint& view) {
    const auto corner = cornerBehindMove(view);
    const Snapshot& attacked = view.good.after(1);
    if (!corner || view.good.after(0).moves(view.side).contains(*corner) ||
        !attacked.moves(view.side).contains(*corner) ||
        !attacked.flips(view.side, *corner).contains(view.good.squareAt(0)) ||
        view.good.plyOn(*corner, view.rival)) {
        return std::nullopt;
    }
    const auto otherwise = lackOfCorner(view, *corner, shortestShown);
    if (!otherwise || otherwise->fact != Fact::CornerStaysShut) {
        return std::nullopt;
    }
    return Finding{.good = {Fact::XSquareInvitesThreat, view.good.momentAt(1), {*corner}},
                   .bad = *otherwise,
                   .area = attacked.flips(view.side, *corner) | *corner};
}

MaybeFinding riskyXSquare(const Viewpoint& view) {
    constexpr int lasting = 7;
    const auto corner = cornerBehindMove(view);
    const Square played = view.good.squareAt(0);
    const Snapshot& later = view.good.after(lasting);
    if (!corner || !later.empty().contains(*corner) || !later.discs(view.rival).contains(played) ||
        !view.bad.after(view.shownOfBad(lasting)).empty().contains(played)) {
        return std::nullopt;
    }
    return Finding{.good = {.fact = Fact::XSquareRisksCorner, .result = {*corner}},
                   .bad = {Fact::KeepsOffXSquare, {played}},
                   .lastPly = lasting,
                   .area = diagonalFrom(*corner, view.size()),
                   .badArea = SquareSet()};
}

MaybeFinding cSquare(const Viewpoint& view) {
    for (const Edge& edge : edgesOn(view.size())) {
        if (view.good.squareAt(0) != edge.cSquare()) {
            continue;
        }
        auto finding =
            priceOfCorner(view, edge.corner, Fact::CSquareLosesCorner, Fact::CSquareOpensCorner);
        if (finding) {
            finding->area = edge.squares();
            return finding;
        }
    }
    return std::nullopt;
}

MaybeFinding cornerAtOnce(const Viewpoint& view) {
    const auto won = extraCorner(view);
    if (!won) {
        return std::nullopt;
    }
    if (won->ply == 0) {
        return cornerTakenNow(view, *won);
    }
    if (won->opened == 1) {
        const Square x = xSquareOf(won->corner, view.size());
        if (view.start().moves(view.side).contains(won->corner)) {
            return cornerFinding(view, *won, Fact::LeavesCorner);
        }
        const bool flipsX = (view.good.flipsAt(0) & view.good.flipsAt(won->ply)).contains(x);
        Finding finding =
            cornerFinding(view, *won, flipsX ? Fact::FlipsXSquare : Fact::OpensCorner);
        finding.good.squares = flipsX ? x : SquareSet();
        return finding;
    }
    constexpr int provable = 3;
    const int first = view.good.firstPlyOf(view.side);
    if (won->opened > first && view.good.isMove(first) &&
        canForceCorner(*view.good.after(first).state(), view.side, won->corner,
                       std::min((won->opened - first) / 2, provable))) {
        return cornerFinding(view, *won, Fact::ForcesCorner, first);
    }
    return std::nullopt;
}

MaybeFinding cornerLater(const Viewpoint& view) {
    const auto won = extraCorner(view);
    if (!won || won->opened < 2) {
        return std::nullopt;
    }
    const bool isThreat = view.good.after(won->opened - 2).moves(view.side).contains(won->corner);
    return cornerFinding(view, *won, isThreat ? Fact::ThreatensCorner : Fact::ConcedesCorner,
                         won->opened - (isThreat ? 2 : 1));
}

MaybeFinding sacrifice(const Viewpoint& view) {
    constexpr int soon = 5;
    constexpr double clearlyWorse = 2;
    const Snapshot& start = view.start();
    const SquareSet unsafe = start.moves(view.side) - start.safeMoves(view.side);
    // At the very end a corner is only one more square.
    const bool isLate = 6 * start.empty().size() < view.size() * view.size();
    if (isLate || !unsafe.contains(view.good.squareAt(0)) ||
        unsafe.contains(view.bad.squareAt(0))) {
        return std::nullopt;
    }
    const SquareSet offered =
        (view.good.after(0).moves(view.rival) & cornersOn(view.size())) - start.moves(view.rival);
    const auto given = view.good.plyOn(offered, view.rival);
    MaybeFinding finding = given && *given <= soon ? returnForCorner(view, *given) : std::nullopt;
    if (!finding || view.prover.worthOf(*start.state(), unsafe).value_or(0) < clearlyWorse) {
        return std::nullopt;
    }
    finding->bad = {Fact::SafeButWorse};
    finding->moves = SquareSet::all(view.size());
    return finding;
}

} // namespace flipside::detect
