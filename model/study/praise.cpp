#include "model/study/praise.h"

#include "model/coach/claim.h"
#include "model/study/verdict.h"

namespace flipside {
namespace {

/// Only where the move itself is the tactic.
std::optional<Praise> praiseForTactic(const Explanation& explanation) {
    if (!explanation.idea || explanation.claim->side != explanation.mover) {
        return std::nullopt;
    }
    if (explanation.idea == Idea::Sacrifice) {
        return Praise::Sacrifice;
    }
    for (const auto& [idea, praise] : {std::pair{Idea::Swindle, Praise::Swindle},
                                       {Idea::StonerTrap, Praise::StonerTrap},
                                       {Idea::Fork, Praise::Fork}}) {
        if (explanation.idea == idea && explanation.claim->good.key.later == 0) {
            return praise;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Praise> praiseFor(const Game& game, const GameState& before,
                                const Appraisal& runnerUp, const Explanation& explanation) {
    if (const auto tactic = praiseForTactic(explanation)) {
        return tactic;
    }
    const Score score = runnerUp.best().score;
    if (runnerUp.isExact()) {
        return score > 0 ? Praise::OnlyWin : Praise::OnlyDraw;
    }
    constexpr double aboutLevel = -0.2;
    const bool holds = winningChances(game.facts().study, before.board(), score) >= aboutLevel &&
                       runnerUp.played.score <= -smallestSlip(game) &&
                       verdictByChances(game, before, runnerUp) == Verdict::Blunder;
    return holds ? std::optional(Praise::OnlyMoveThatHolds) : std::nullopt;
}

} // namespace flipside
