#include "model/coach/ideas/corner_race.h"
#include "model/coach/ideas/detectors.h"

#include <cmath>

namespace flipside::detect {

namespace {

constexpr int mobilityHorizon = 8;

/// Which of a side's moves are counted.
using Moves = SquareSet (Snapshot::*)(Side) const;

/// The rival's moves in both lines, at one of its turns.
struct Choice {
    int ply = 0;
    int few = 0;
    int many = 0;

    /// The first few moves matter most.
    double gap() const { return std::sqrt(many) - std::sqrt(few); }
};

/// Up to a ply, for as long as the two lines keep step.
std::vector<Choice> choicesOfRival(const Viewpoint& view, int last,
                                   Moves moves = &Snapshot::safeMoves) {
    std::vector<Choice> choices;
    for (int ply = view.isMover() ? 1 : 2;
         ply <= last && ply < std::min(view.good.length(), view.bad.length()) &&
         view.keepStep(ply - 1);
         ply += 2) {
        choices.push_back({ply, (view.good.before(ply).*moves)(view.rival).size(),
                           (view.bad.before(ply).*moves)(view.rival).size()});
    }
    return choices;
}

/// How much less choice the rival has in the good line, over all of its turns.
double squeezeOf(const Viewpoint& view, Moves moves) {
    double sum = 0;
    for (const Choice& choice : choicesOfRival(view, view.good.length(), moves)) {
        sum += choice.gap();
    }
    return sum;
}

/// The turn that shows a squeeze best: a wide gap, and soon.
std::optional<Choice> clearestChoice(const Viewpoint& view, Moves moves) {
    constexpr double patience = 0.85;
    // A move or two does not account for a large loss.
    const double leastGap = std::min(view.loss / 5, 4.0);
    std::vector<Choice> choices = choicesOfRival(view, mobilityHorizon, moves);
    std::erase_if(choices, [&](const Choice& choice) {
        return choice.many < choice.few + (choice.few == 0 ? 1 : 2) ||
               3 * choice.many < 4 * choice.few ||
               (choice.few > 1 && choice.many - choice.few < leastGap);
    });
    if (choices.empty() || squeezeOf(view, moves) <= 0) {
        return std::nullopt;
    }
    return std::ranges::max(choices, {}, [](const Choice& choice) {
        return choice.gap() * std::pow(patience, choice.ply);
    });
}

/// That turn, unless the same story is better told of the other side.
std::optional<Choice> squeeze(const Viewpoint& view, Moves moves) {
    const bool isOtherClearer = clearestChoice(view.reversed(), moves) &&
                                squeezeOf(view.reversed(), moves) > squeezeOf(view, moves);
    return isOtherClearer ? std::nullopt : clearestChoice(view, moves);
}

Finding choiceFinding(const Viewpoint& view, const Choice& choice, Fact fact,
                      Moves moves = &Snapshot::safeMoves) {
    const Moment when{.later = view.good.movesUpTo(choice.ply - 1)};
    return {.good = {.fact = fact,
                     .result = when,
                     .squares = (view.good.before(choice.ply).*moves)(view.rival),
                     .count = choice.few},
            .bad = {.fact = Fact::MoreMoves,
                    .result = when,
                    .squares = (view.bad.before(choice.ply).*moves)(view.rival),
                    .count = choice.many},
            .lastPly = choice.ply - 1};
}

} // namespace

MaybeFinding outOfSafeMoves(const Viewpoint& view) {
    const auto won = extraCorner(view);
    if (!won) {
        return std::nullopt;
    }
    for (const Choice& choice : choicesOfRival(view, won->opened)) {
        if (choice.ply == won->opened - 1 && choice.few == 0 && choice.many > 0 &&
            view.good.isMove(choice.ply) &&
            !view.good.before(choice.ply).moves(view.side).contains(won->corner)) {
            const Finding corner = cornerFinding(view, *won, Fact::RunsOutOfSafeMoves);
            Finding finding = choiceFinding(view, choice, Fact::RunsOutOfSafeMoves);
            finding.good.result.square = won->corner;
            finding.lastPly = corner.lastPly;
            finding.moves = corner.moves;
            finding.stake = corner.stake;
            return finding;
        }
    }
    return std::nullopt;
}

MaybeFinding forcedXSquare(const Viewpoint& view) {
    constexpr int few = 3;
    const auto xSquares = [&](const Snapshot& position) {
        SquareSet squares;
        for (const Square corner : cornersOn(view.size()) & position.empty()) {
            squares |= xSquareOf(corner, view.size());
        }
        return squares;
    };
    for (const Choice& choice : choicesOfRival(view, mobilityHorizon)) {
        const Snapshot& here = view.good.before(choice.ply);
        const int easy = here.easyMoves(view.rival).size();
        if (xSquares(here).contains(view.good.squareAt(choice.ply)) && easy <= few &&
            view.bad.before(choice.ply).easyMoves(view.rival).size() > easy &&
            view.bad.plyOn(xSquares(view.start()), view.rival).value_or(view.bad.length()) >
                choice.ply + 2) {
            return Finding{
                .good = {.fact = Fact::ForcedOntoXSquare, .result = view.good.momentAt(choice.ply)},
                .bad = {Fact::KeepsOffXSquares},
                .lastPly = choice.ply};
        }
    }
    return std::nullopt;
}

MaybeFinding fewMoves(const Viewpoint& view) {
    const MaybeFinding finding = fewerMoves(view);
    return finding && 2 * finding->bad.count >= 3 * finding->good.count + 2 ? finding
                                                                            : std::nullopt;
}

MaybeFinding fewerMoves(const Viewpoint& view) {
    constexpr int few = 4;
    const auto choice = squeeze(view, &Snapshot::safeMoves);
    if (!choice) {
        return std::nullopt;
    }
    return choiceFinding(view, *choice,
                         !view.good.isMove(choice->ply) ? Fact::NoMove
                         : choice->few == 0             ? Fact::NoSafeMove
                         : choice->few <= few           ? Fact::FewMoves
                                                        : Fact::FewerMoves);
}

MaybeFinding fewEasyMoves(const Viewpoint& view) {
    constexpr int few = 5;
    const auto choice = squeeze(view, &Snapshot::easyMoves);
    if (!choice || choice->few > few || !view.good.isMove(choice->ply)) {
        return std::nullopt;
    }
    Finding finding =
        choiceFinding(view, *choice, choice->few == 0 ? Fact::NoEasyMove : Fact::FewEasyMoves,
                      &Snapshot::easyMoves);
    finding.bad.fact = Fact::MoreEasyMoves;
    return finding;
}

MaybeFinding forcedPass(const Viewpoint& view) {
    for (const Choice& choice : choicesOfRival(view, mobilityHorizon + 2)) {
        const int ply = choice.ply;
        if (!view.good.isMove(ply) && view.bad.isMove(ply) &&
            !view.bad.plyOn(view.good.squareAt(ply + 1), view.side)) {
            const Moment when{.later = view.good.movesUpTo(ply - 1)};
            return Finding{.good = {Fact::MustPass, view.good.momentAt(ply + 1), when},
                           .bad = {.fact = Fact::NeedNotPass, .result = when},
                           .lastPly = ply + 1,
                           .moves = SquareSet(view.good.squareAt(ply - 1)) |
                                    view.good.squareAt(ply + 1)};
        }
    }
    return std::nullopt;
}

MaybeFinding greed(const Viewpoint& view) {
    constexpr int many = 4;
    const Snapshot& start = view.start();
    const SquareSet flipped = view.good.flipsAt(0);
    const int modest = view.bad.flipsAt(0).size();
    const int left = view.good.after(1).moves(view.rival).size();
    const int kept = view.bad.after(1).moves(view.rival).size();
    const bool isEarly = 4 * start.empty().size() >= view.size() * view.size();
    if (!isEarly || flipped.size() < std::max(many, modest + 2) || kept < left + 2 ||
        !view.good.isMove(1) || !view.bad.isMove(1) ||
        std::ranges::any_of(
            start.moves(view.rival),
            [&](Square move) { return start.flips(view.rival, move).size() > flipped.size(); })) {
        return std::nullopt;
    }
    return Finding{.good = {.fact = Fact::FlipsMost, .count = flipped.size(), .otherCount = left},
                   .bad = {.fact = Fact::FlipsFewer, .count = modest, .otherCount = kept},
                   .area = flipped};
}

} // namespace flipside::detect
