#include "model/coach/ideas/corner_race.h"
#include "model/coach/ideas/detectors.h"

namespace flipside::detect {

namespace {

/// Whether the move at a ply is a corner's X-square, and takes its whole diagonal.
bool isCoveredXSquare(const Viewpoint& view, int ply, Square corner) {
    return view.good.squareAt(ply) == xSquareOf(corner, view.size()) &&
           view.good.after(ply).controlsDiagonal(view.side, corner);
}

/// Says so, if the rival shuts the corner in the bad line by holding its diagonal, both after that
/// line's first move and after a ply.
bool noteHeldDiagonal(const Viewpoint& view, Finding& finding, int ply) {
    const Square corner = finding.good.result.square;
    finding.area = diagonalFrom(corner, view.size());
    if (finding.bad.fact == Fact::CornerChangesHands ||
        !view.bad.after(0).controlsDiagonal(view.rival, corner) ||
        !view.bad.after(ply).controlsDiagonal(view.rival, corner)) {
        return false;
    }
    finding.bad = {.fact = Fact::KeepsDiagonal, .result = {corner, view.bad.movesUpTo(ply)}};
    return true;
}

/// The move on an edge after which the rival can only choose which of its corners to lose.
std::optional<int> stonerAttack(const Viewpoint& view, const Edge& edge, int trap) {
    constexpr int horizon = 6;
    const SquareSet ends = SquareSet(edge.corner) | edge.farCorner;
    for (const int ply : view.pliesUpTo(trap + horizon)) {
        const Snapshot& here = view.good.after(ply);
        if (ply > trap && (edge.squares() - ends).contains(view.good.squareAt(ply)) &&
            here.empty().contains(ends) && here.discs(view.side).contains(edge.xSquare()) &&
            (here.moves(view.side) - view.good.before(ply).moves(view.side))
                .contains(edge.farCorner) &&
            canForceCorner(*here.state(), view.side, ends, 1)) {
            return ply;
        }
    }
    return std::nullopt;
}

/// A line may fall into a trap that another defence would have forestalled.
bool hasNoDefence(const Viewpoint& view, int trap) {
    constexpr int moves = 4;
    return canForceCorner(*view.good.after(trap).state(), view.side, cornersOn(view.size()), moves);
}

} // namespace

MaybeFinding cutDiagonal(const Viewpoint& view) {
    const auto won = extraCorner(view);
    constexpr int horizon = 7;
    if (!won || won->opened < 2 || won->opened > horizon) {
        return std::nullopt;
    }
    const int cut = won->opened - 2;
    // A diagonal that is taken only later is a last resort, and the loss lies before it.
    if (!view.good.before(std::min(cut, 2)).controlsDiagonal(view.rival, won->corner) ||
        !view.good.before(cut).controlsDiagonal(view.rival, won->corner) ||
        !view.good.after(cut).discs(view.side).meets(diagonalFrom(won->corner, view.size())) ||
        !view.good.flipsAt(won->ply).contains(xSquareOf(won->corner, view.size()))) {
        return std::nullopt;
    }
    Finding finding = cornerFinding(view, *won, Fact::CutsDiagonal, cut);
    noteHeldDiagonal(view, finding, cut);
    return finding;
}

MaybeFinding heldDiagonal(const Viewpoint& view) {
    MaybeFinding finding = cornerAtOnce(view);
    return finding && finding->good.fact == Fact::LeavesCorner &&
                   noteHeldDiagonal(view, *finding, 0)
               ? finding
               : std::nullopt;
}

MaybeFinding safeXSquare(const Viewpoint& view) {
    for (const int ply : view.pliesUpTo(shortestShown)) {
        for (const Square corner : cornersOn(view.size())) {
            if (!isCoveredXSquare(view, ply, corner) ||
                view.good.plyWithAccess(corner, view.rival, ply).value_or(ply + 4) < ply + 4) {
                continue;
            }
            if (const auto lack = view.lackOfMove(ply); lack && view.isKeyMove(ply)) {
                const SquareSet diagonal = diagonalFrom(corner, view.size());
                return Finding{.good = {Fact::SafeXSquare, view.good.momentAt(ply), {corner}},
                               .bad = *lack,
                               .lastPly = ply + 3,
                               .area = diagonal,
                               .moves = SquareSet(corner).neighbours() | corner,
                               .stake = diagonal};
            }
        }
    }
    return std::nullopt;
}

MaybeFinding stonerTrap(const Viewpoint& view) {
    for (const int ply : view.pliesUpTo(shortestShown)) {
        for (const Edge& edge : edgesOn(view.size())) {
            if (!isCoveredXSquare(view, ply, edge.corner)) {
                continue;
            }
            const auto attack = stonerAttack(view, edge, ply);
            const auto won = view.good.plyOn(SquareSet(edge.corner) | edge.farCorner, view.side);
            if (!attack || !won) {
                continue;
            }
            if (const auto lack = view.lackOfMove(ply); lack && hasNoDefence(view, ply)) {
                return Finding{.good = {Fact::StonerTrap, view.good.momentAt(ply),
                                        view.good.momentAt(*attack)},
                               .bad = *lack,
                               .lastPly = std::max(*attack + 2, *won),
                               .area = edge.squares() | diagonalFrom(edge.corner, view.size()),
                               .moves = edge.squares() | edge.xSquare(),
                               .stake = edge.squares() | edgesFrom(edge.farCorner, view.size())};
            }
        }
    }
    return std::nullopt;
}

} // namespace flipside::detect
