#include "model/coach/ideas/detectors.h"

/// These are about what the worse move does at once, so the viewpoint is the opponent's.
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
    for (const Square square : squares & frontier) {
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
        view.good.after(0).safeMoves(view.side).size() <= view.bad.after(0).safeMoves(view.side).size()) {
        return std::nullopt;
    }
    return Finding{.good = {.fact = fact, .squares = opened, .count = opened.size()},
                   .bad = {.fact = otherwise.empty() ? Fact::OpensNothing : Fact::OpensLess,
                           .squares = otherwise,
                           .count = otherwise.size()}};
}

/// When best play uses one of the moves that only the worse move opens.
std::optional<int> useOfOpening(const Viewpoint& view) {
    const auto ply = view.good.plyOn(
        newMoves(view.good, view.side) - view.bad.after(0).moves(view.side), view.side);
    return ply && *ply <= usedSoon ? ply : std::nullopt;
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
    constexpr int louder = 3;
    const Snapshot& start = view.start();
    const SquareSet loud = start.exposure(view.rival, view.good.squareAt(0));
    const SquareSet quiet = start.exposure(view.rival, view.bad.squareAt(0));
    MaybeFinding finding = moreOpened(view, Fact::Loud, 1);
    if (!finding || !start.quietMoves(view.rival).contains(view.bad.squareAt(0)) ||
        loud.size() < quiet.size() + louder) {
        return std::nullopt;
    }
    finding->good.otherCount = loud.size();
    finding->bad.fact = Fact::Quiet;
    finding->bad.otherCount = quiet.size();
    finding->area = view.good.flipsAt(0);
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
    const SquareSet lost = (view.start().safeMoves(view.rival) & better.moves(view.rival) & worse.empty()) -
                           worse.moves(view.rival);
    const auto used = view.bad.plyOn(lost, view.rival);
    if (lost.size() < 2 || !used || *used > usedSoon || !flipped.neighbours().contains(lost) ||
        view.good.after(1).safeMoves(view.rival).size() >= view.bad.after(1).safeMoves(view.rival).size()) {
        return std::nullopt;
    }
    return Finding{.good = {.fact = Fact::LosesOwnMoves, .squares = lost},
                   .bad = {.fact = Fact::KeepsOwnMoves, .result = view.bad.momentAt(*used)},
                   .lastPly = *used,
                   .area = flipped};
}

} // namespace flipside::detect
