#include "model/coach/ideas/detectors.h"

/// YWF's own ideas.
namespace flipside::detect {

namespace {

bool isChange(const Variation& line, int ply) {
    return line.before(ply).grey().contains(line.squareAt(ply));
}

/// The worse move is a Change, and the better one a Play.
bool spendsChange(const Viewpoint& view) {
    return isChange(view.good, 0) && !isChange(view.bad, 0);
}

} // namespace

MaybeFinding token(const Viewpoint& view) {
    if (!spendsChange(view)) {
        return std::nullopt;
    }
    const bool isHandedOver = view.good.after(0).board().token == view.side;
    return Finding{.good = {isHandedOver ? Fact::HandsOverToken : Fact::SharesToken},
                   .bad = {Fact::KeepsToken},
                   .area = view.good.after(0).moves(view.side) & view.good.after(0).grey()};
}

MaybeFinding earlyChange(const Viewpoint& view) {
    constexpr int horizon = 6;
    if (!spendsChange(view)) {
        return std::nullopt;
    }
    for (const int ply : view.reversed().pliesUpTo(horizon)) {
        if (isChange(view.bad, ply)) {
            if (!view.reversed().isKeyMove(ply) || isChange(view.good, ply)) {
                break;
            }
            return Finding{.good = {Fact::ChangesTooSoon},
                           .bad = {.fact = Fact::ChangesLater, .result = view.bad.momentAt(ply)},
                           .lastPly = ply,
                           .area = view.bad.flipsAt(ply)};
        }
    }
    return std::nullopt;
}

MaybeFinding timelyChange(const Viewpoint& view) {
    const auto plays = [&](const Variation& line) {
        return (line.after(0).safeMoves(view.rival) & line.after(0).empty()).size();
    };
    if (!spendsChange(view) || plays(view.good) + 2 > plays(view.bad)) {
        return std::nullopt;
    }
    return Finding{.good = {.fact = Fact::ChangesInTime, .count = plays(view.good)},
                   .bad = {.fact = Fact::PlaysInstead, .count = plays(view.bad)},
                   .area = view.good.flipsAt(0)};
}

MaybeFinding greyShield(const Viewpoint& view) {
    const auto claimed = [&](const Variation& line) {
        return view.start().grey() & line.after(0).frontier(view.rival);
    };
    const SquareSet shield = claimed(view.good);
    const int left = view.good.after(1).moves(view.rival).size();
    const int kept = view.bad.after(1).moves(view.rival).size();
    if (shield.size() < 2 || !view.bad.after(0).grey().contains(shield) ||
        claimed(view.bad).size() >= shield.size() || kept < left + 2) {
        return std::nullopt;
    }
    return Finding{.good = {.fact = Fact::BreaksShield, .count = shield.size(), .otherCount = left},
                   .bad = {.fact = Fact::KeepsShield, .otherCount = kept},
                   .area = shield};
}

} // namespace flipside::detect
