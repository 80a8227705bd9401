#include "model/coach/ideas/corner_race.h"
#include "model/coach/ideas/detectors.h"

namespace flipside::detect {

namespace {

constexpr int edgeHorizon = 7;

bool isWedge(const Snapshot& after, Side side, Square square, const Edge& edge) {
    const SquareSet beside = SquareSet(square).neighbours() & edge.squares();
    return edge.squares().contains(square) && beside.size() == 2 &&
           after.discs(other(side)).contains(beside);
}

/// Whether the rival, by taking the corner on offer, would lose the far one to a wedge.
bool cornerIsBait(const Snapshot& position, Side side, const Edge& edge) {
    if (!position.moves(other(side)).contains(edge.corner)) {
        return false;
    }
    const StatePtr taken = position.after(other(side), edge.corner);
    return taken->isLegal(edge.cSquare()) &&
           canForceCorner(*taken->after(edge.cSquare()), side, edge.farCorner, 1);
}

/// Whether the rival's edge is unbalanced at any time in the bad line, up to a ply.
bool isUnbalancedAnyway(const Viewpoint& view, const Edge& edge, int last) {
    for (int ply = 0; ply <= last; ++ply) {
        if (view.bad.after(ply).isUnbalanced(view.rival, edge)) {
            return true;
        }
    }
    return false;
}

} // namespace

MaybeFinding wedge(const Viewpoint& view) {
    for (const int ply : view.pliesUpTo(edgeHorizon)) {
        for (const Edge& edge : edgesOn(view.size())) {
            if (!isWedge(view.good.after(ply), view.side, view.good.squareAt(ply), edge)) {
                continue;
            }
            const auto won = wonCorner(view, edge.corner, ply + edgeHorizon);
            if (won && won->opened > ply && view.good.flipsAt(won->ply).contains(edge.cSquare())) {
                Finding finding = cornerFinding(view, *won, Fact::Wedge, ply);
                finding.area = edge.squares();
                return finding;
            }
        }
    }
    return std::nullopt;
}

MaybeFinding edgeAttack(const Viewpoint& view) {
    for (const int ply : view.pliesUpTo(shortestShown)) {
        for (const Edge& edge : edgesOn(view.size())) {
            const Snapshot& here = view.good.after(ply);
            if (view.good.squareAt(ply) != edge.xSquare() || !here.isUnbalanced(view.rival, edge) ||
                !cornerIsBait(here, view.side, edge)) {
                continue;
            }
            const auto lack = ply == 0 || isUnbalancedAnyway(view, edge, view.shownOfBad(ply + 2))
                                  ? view.lackOfMove(ply)
                                  : Statement{Fact::NoUnbalancedEdge};
            if (lack && view.isKeyMove(ply)) {
                return Finding{.good = {Fact::AttacksUnbalancedEdge,
                                        view.good.momentAt(ply),
                                        {edge.corner},
                                        edge.farCorner},
                               .bad = *lack,
                               .lastPly = ply + 2,
                               .area = edge.squares(),
                               .moves = SquareSet(edge.corner).neighbours() | edge.squares(),
                               .stake = edge.squares()};
            }
        }
    }
    return std::nullopt;
}

MaybeFinding unbalancedEdge(const Viewpoint& view) {
    constexpr int soon = 4;
    constexpr int lasting = 4;
    for (const int ply : view.reversed().pliesUpTo(soon)) {
        for (const Edge& edge : edgesOn(view.size())) {
            const auto isWeak = [&](const Snapshot& position) {
                return position.isUnbalanced(view.rival, edge);
            };
            if (!isWeak(view.good.before(ply)) && isWeak(view.good.after(ply)) &&
                isWeak(view.good.after(ply + 1)) &&
                !isUnbalancedAnyway(view, edge, ply + lasting) &&
                view.good.after(ply).empty().contains(edge.xSquare())) {
                return Finding{.good = {Fact::MakesUnbalancedEdge, {edge.xSquare()}},
                               .bad = {Fact::NoUnbalancedEdge},
                               .lastPly = ply,
                               .area = edge.squares()};
            }
        }
    }
    return std::nullopt;
}

MaybeFinding stableDiscs(const Viewpoint& view) {
    int most = 2;
    MaybeFinding finding;
    for (const int ply : view.pliesUpTo(edgeHorizon)) {
        const SquareSet made =
            view.good.after(ply).stable(view.side) - view.good.before(ply).stable(view.side);
        const SquareSet gain = made - view.bad.end().stable(view.side);
        if (gain.size() <= most || 2 * gain.size() < made.size()) {
            continue;
        }
        most = gain.size();
        const int anyway = (made & view.bad.after(view.matchingPly(ply)).stable(view.side)).size();
        finding = {.good = {.fact = Fact::MakesStableDiscs,
                            .key = view.good.momentAt(ply),
                            .count = made.size()},
                   .bad = {.fact = anyway == 0 ? Fact::NoneAreStable : Fact::FewAreStable,
                           .count = anyway},
                   .lastPly = ply,
                   .area = made,
                   .stake = made};
    }
    return finding;
}

MaybeFinding wonEdge(const Viewpoint& view) {
    int most = 1;
    MaybeFinding finding;
    for (const Edge& edge : edgesOn(view.size())) {
        const SquareSet squares = edge.squares();
        const auto filled = view.good.plyThatFills(squares);
        const auto filledOtherwise = view.bad.plyThatFills(squares);
        const int own = (view.good.end().stable(view.side) & squares).size();
        const int otherwise = (view.bad.end().discs(view.side) & squares).size();
        if (filled && filledOtherwise && own - otherwise > most) {
            most = own - otherwise;
            finding = {.good = {.fact = Fact::WinsEdge,
                                .squares = SquareSet(edge.corner) | edge.farCorner,
                                .count = own},
                       .bad = {.fact = Fact::LessOfEdge, .count = otherwise},
                       .lastPly = std::max(*filled, *filledOtherwise),
                       .area = squares,
                       .stake = squares};
        }
    }
    return finding;
}

} // namespace flipside::detect
