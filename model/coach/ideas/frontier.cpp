#include "model/coach/ideas/detectors.h"

namespace flipside::detect {

namespace {

constexpr int shortestWall = 4;
/// A move that is won or lost counts if best play uses it by this ply.
constexpr int usedSoon = 6;

SquareSet newMoves(const Variation& line, Side side) {
    return line.after(0).moves(side) - line.start().moves(side);
}

/// The longest row or column of frontier discs, off the rim, through one of some squares.
SquareSet wallThrough(const Snapshot& position, Side side, SquareSet squares) {
    const SquareSet frontier = position.frontier(side) - rimOf(position.size());
    SquareSet longest;
    for (const Square square : (squares & frontier)) {
        for (const Square step : {Square{1, 0}, Square{0, 1}}) {
            SquareSet run = square;
            for (SquareSet before; std::exchange(before, run) != run;) {
                run |= (run.shifted(step) | run.shifted({-step.column, -step.row})) & frontier;
            }
            longest = run.size() > longest.size() ? run : longest;
        }
    }
    return longest.size() >= shortestWall ? longest : SquareSet();
}

SquareSet endsOf(SquareSet wall) {
    return SquareSet(wall.front()) | *std::next(wall.begin(), wall.size() - 1);
}

/// The worse move opens more moves than the better one, and more than it takes away.
MaybeFinding moreOpened(const Viewpoint& view, Fact fact, int margin) {
    const SquareSet opened = newMoves(view.good, view.side);
    const SquareSet otherwise = newMoves(view.bad, view.side);
    if (opened.size() < otherwise.size() + margin ||
        view.good.after(0).safeMoves(view.side).size() <=
            view.bad.after(0).safeMoves(view.side).size()) {
        return std::nullopt;
    }
    return Finding{.good = {.fact = fact, .squares = opened, .count = opened.size()},
                   .bad = {.fact = otherwise.empty() ? Fact::OpensNothing : Fact::OpensLess,
                           .squares = otherwise,
                           .count = otherwise.size()}};
}

/// The first time that the worse move has left its player clearly fewer safe moves.
MaybeFinding laterShortage(const Viewpoint& view) {
    for (int ply = shortestShown; ply <= usedSoon + 1 && view.keepStep(ply); ply += 2) {
        if (view.good.isMove(ply) && view.good.after(ply).safeMoves(view.rival).size() + 2 <=
                                         view.bad.after(ply).safeMoves(view.rival).size()) {
            return Finding{.good = {Fact::Louder}, .lastPly = ply};
        }
    }
    return std::nullopt;
}

/// When best play uses one of the moves that only the worse move opens.
std::optional<int> useOfOpening(const Viewpoint& view) {
    const auto ply = view.good.plyOn(
        newMoves(view.good, view.side) - view.bad.after(0).moves(view.side), view.side);
    return ply && *ply <= usedSoon ? ply : std::nullopt;
}

/// How much longer the rival's frontier is than the side's own.
int frontierLead(const Viewpoint& view, const Snapshot& position) {
    return position.frontier(view.rival).size() - position.frontier(view.side).size();
}

/// Whether the good line leaves the rival more on the outside for good, and not for one turn.
bool frontierLasts(const Viewpoint& view, int ply) {
    constexpr int lasting = 4;
    int gap = 0;
    for (int later = ply + 1; later <= ply + lasting; ++later) {
        gap +=
            frontierLead(view, view.good.after(later)) - frontierLead(view, view.bad.after(later));
    }
    return gap >= 2 * lasting;
}

} // namespace

MaybeFinding wall(const Viewpoint& view) {
    const SquareSet changed = view.good.flipsAt(0) | view.good.squareAt(0);
    SquareSet discs = wallThrough(view.good.after(0), view.rival, changed);
    Fact fact = Fact::BuildsWall;
    if (discs.empty() || view.bad.after(0).discs(view.rival).contains(discs)) {
        discs = wallThrough(view.start(), view.side, changed);
        fact = Fact::BreaksWall;
        if (discs.meets(view.bad.flipsAt(0))) {
            return std::nullopt;
        }
    }
    MaybeFinding finding = moreOpened(view, fact, 2);
    if (!finding || (finding->good.squares & discs.neighbours()).size() < 2) {
        return std::nullopt;
    }
    finding->good.key = {discs.front()};
    finding->good.result = {(endsOf(discs) - discs.front()).front()};
    finding->area = discs;
    finding->lastPly = useOfOpening(view).value_or(0);
    return finding;
}

MaybeFinding quietMove(const Viewpoint& view) {
    constexpr int margin = 2;
    const Snapshot& start = view.start();
    const int loud = start.exposure(view.rival, view.good.squareAt(0)).size();
    const int quiet = start.exposure(view.rival, view.bad.squareAt(0)).size();
    const SquareSet quietMoves = start.quietMoves(view.rival);
    if (quietMoves.contains(view.good.squareAt(0)) || !quietMoves.contains(view.bad.squareAt(0)) ||
        loud < quiet + margin) {
        return std::nullopt;
    }
    MaybeFinding finding = moreOpened(view, Fact::Loud, 1);
    finding = finding ? finding : laterShortage(view);
    if (finding) {
        finding->good.otherCount = loud;
        finding->bad = {.fact = Fact::Quiet, .otherCount = quiet};
        finding->area = view.good.flipsAt(0);
        finding->badArea = view.bad.flipsAt(0);
    }
    return finding;
}

MaybeFinding openedFrontier(const Viewpoint& view) {
    const SquareSet outside = view.good.flipsAt(0) & view.good.after(0).frontier(view.rival);
    const auto used = useOfOpening(view);
    MaybeFinding finding = moreOpened(view, Fact::OpensFrontier, 2);
    if (!finding || !used || outside.empty()) {
        return std::nullopt;
    }
    finding->good.otherCount = outside.size();
    finding->area = outside;
    finding->lastPly = *used;
    return finding;
}

MaybeFinding lostMoves(const Viewpoint& view) {
    const SquareSet flipped = view.good.flipsAt(0) & view.start().frontier(view.side);
    const Snapshot& worse = view.good.after(0);
    const Snapshot& better = view.bad.after(0);
    const SquareSet lost =
        (view.start().safeMoves(view.rival) & better.moves(view.rival) & worse.empty()) -
        worse.moves(view.rival) - view.good.after(1).moves(view.rival);
    const auto used = view.bad.plyOn(lost, view.rival);
    if (lost.size() < 2 || !used || *used > usedSoon || !flipped.neighbours().contains(lost) ||
        view.good.after(1).safeMoves(view.rival).size() >=
            view.bad.after(1).safeMoves(view.rival).size()) {
        return std::nullopt;
    }
    return Finding{.good = {.fact = Fact::LosesOwnMoves, .squares = lost},
                   .bad = {.fact = Fact::KeepsOwnMoves, .result = view.bad.momentAt(*used)},
                   .lastPly = *used,
                   .area = flipped};
}

MaybeFinding laterWall(const Viewpoint& view) {
    for (const int ply : view.reversed().pliesUpTo(usedSoon)) {
        const SquareSet discs = wallThrough(view.good.after(ply), view.rival,
                                            view.good.flipsAt(ply) | view.good.squareAt(ply));
        const SquareSet otherwise =
            wallThrough(view.bad.after(ply), view.rival, SquareSet::all(view.size()));
        if (ply > 0 && discs.size() > shortestWall && otherwise.empty() &&
            frontierLasts(view, ply) && view.keepStep(ply)) {
            return Finding{.good = {.fact = Fact::LeadsToWall,
                                    .result = view.good.momentAt(ply),
                                    .squares = endsOf(discs)},
                           .bad = {Fact::NoWall},
                           .lastPly = ply,
                           .area = discs,
                           .badArea = SquareSet()};
        }
    }
    return std::nullopt;
}

MaybeFinding longerFrontier(const Viewpoint& view) {
    constexpr int plainGap = 5;
    // A gap that the two moves do not begin has some other cause.
    if (frontierLead(view, view.good.after(0)) <= frontierLead(view, view.bad.after(0))) {
        return std::nullopt;
    }
    for (int ply = 1; ply <= usedSoon && view.good.isMove(ply) && view.bad.isMove(ply); ++ply) {
        const Snapshot& good = view.good.after(ply);
        const Snapshot& bad = view.bad.after(ply);
        if (frontierLead(view, good) - frontierLead(view, bad) < plainGap ||
            frontierLead(view, good) < 2 ||
            good.frontier(view.rival).size() < bad.frontier(view.rival).size() + 2 ||
            !frontierLasts(view, ply)) {
            continue;
        }
        const auto counted = [&](Fact fact, const Snapshot& position) {
            return Statement{.fact = fact,
                             .result = {.later = ply},
                             .count = position.frontier(view.side).size(),
                             .otherCount = position.frontier(view.rival).size()};
        };
        return Finding{.good = counted(Fact::LongerFrontier, good),
                       .bad = counted(Fact::ShorterFrontier, bad),
                       .lastPly = ply,
                       .area = good.frontier(view.rival),
                       .badArea = bad.frontier(view.rival)};
    }
    return std::nullopt;
}

} // namespace flipside::detect
