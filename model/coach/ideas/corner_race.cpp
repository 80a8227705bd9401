#include "model/coach/ideas/corner_race.h"

namespace flipside {

namespace {

/// A corner that falls this much later in the other line is another story.
constexpr int longAfter = 6;

int cornerLead(const Snapshot& position, Side side) {
    return position.corners(side).size() - position.corners(other(side)).size();
}

} // namespace

std::optional<Statement> lackOfCorner(const Viewpoint& view, Square corner, int ply) {
    const int shown = view.shownOfBad(ply);
    if (const auto taken = view.bad.plyOn(corner, view.side); taken && *taken <= ply + longAfter) {
        return std::nullopt;
    }
    if (const auto taken = view.bad.plyOn(corner, view.rival); taken && *taken <= shown) {
        return Statement{.fact = Fact::CornerChangesHands, .result = view.bad.momentAt(*taken)};
    }
    // The position that the line ends on is shown too, with whoever can move there.
    const int nextTurn = view.bad.isMove(shown + 1) ? shown + 1 : shown + 2;
    if (const auto open = view.bad.plyWithAccess(corner, view.side, 1); open && *open <= nextTurn) {
        return std::nullopt;
    }
    const Fact fact = !view.start().moves(view.side).contains(corner) ? Fact::CornerStaysShut
                      : view.isMover()                                ? Fact::CornerIsLost
                                                                      : Fact::ShutsCorner;
    return Statement{.fact = fact, .result = {corner}};
}

std::optional<WonCorner> wonCorner(const Viewpoint& view, Square corner, int horizon) {
    const auto ply = view.good.plyOn(corner, view.side);
    if (!ply || *ply > horizon) {
        return std::nullopt;
    }
    const auto otherwise = lackOfCorner(view, corner, *ply);
    if (!otherwise) {
        return std::nullopt;
    }
    return WonCorner{corner, *ply, *view.good.plyWithAccess(corner, view.side), *otherwise};
}

std::optional<WonCorner> extraCorner(const Viewpoint& view) {
    for (const int ply : view.pliesUpTo(cornerHorizon)) {
        if (cornersOn(view.size()).contains(view.good.squareAt(ply)) &&
            view.good.after(std::max(ply, shortestShown)).corners(view.side).size() >
                view.bad.after(view.shownOfBad(ply)).corners(view.side).size() &&
            cornerLead(view.good.after(ply + longAfter), view.side) >
                cornerLead(view.bad.after(ply + longAfter), view.side)) {
            if (auto won = wonCorner(view, view.good.squareAt(ply))) {
                return won;
            }
        }
    }
    return std::nullopt;
}

Finding cornerFinding(const Viewpoint& view, const WonCorner& won, Fact fact, int keyPly) {
    return {.good = {fact, view.good.momentAt(keyPly), view.good.momentAt(won.ply)},
            .bad = won.otherwise,
            .lastPly = won.ply,
            .area = view.good.flipsAt(won.ply) | won.corner,
            .moves = won.corner,
            .stake = edgesFrom(won.corner, view.size())};
}

} // namespace flipside
