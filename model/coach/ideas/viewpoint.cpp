#include "model/coach/ideas/viewpoint.h"

namespace flipside {

bool Viewpoint::keepStep(int last) const {
    for (int ply = 0; ply <= last; ++ply) {
        if (good.isMove(ply) != bad.isMove(ply)) {
            return false;
        }
    }
    return true;
}

int Viewpoint::shownOfBad(int ply) const {
    const int shown = std::max(ply, shortestShown);
    return std::max(shown, matchingPly(shown));
}

std::vector<int> Viewpoint::pliesUpTo(int last) const {
    std::vector<int> plies;
    for (int ply = good.firstPlyOf(side); ply <= last; ply += 2) {
        if (good.isMove(ply)) {
            plies.push_back(ply);
        }
    }
    return plies;
}

bool Viewpoint::isKeyMove(int ply) const {
    constexpr double least = 2;
    constexpr double plenty = 6;
    if (ply == 0) {
        return true;
    }
    const auto worth = prover.worthOf(*good.before(ply).state(), good.squareAt(ply));
    return worth && *worth >= std::clamp(loss / 2, least, plenty);
}

std::optional<Statement> Viewpoint::lackOfMove(int ply) const {
    const Moment key = good.momentAt(ply);
    if (const auto played = bad.plyOn(key.square, side);
        played && *played <= std::max(ply + 2, shortestShown)) {
        return std::nullopt;
    }
    if (ply == 0) {
        return Statement{Fact::MissesChance, key};
    }
    if (bad.squareAt(0) == key.square) {
        return Statement{Fact::TakesSquareFirst, {key.square}};
    }
    if (ply >= bad.length() || !keepStep(ply - 1) ||
        bad.before(ply).moves(side).contains(key.square)) {
        return std::nullopt;
    }
    const bool hadIt = ply == 1 && start().moves(side).contains(key.square);
    return Statement{hadIt ? Fact::DeniesAccess : Fact::NoAccess, {key.square, bad.movesUpTo(ply)}};
}

} // namespace flipside
