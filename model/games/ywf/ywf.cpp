#include "model/games/ywf/ywf.h"

#include "model/games/flanking_facts.h"
#include "model/games/network_game.h"
#include "model/games/ywf/evaluation.h"
#include "model/games/ywf/feature_set.h"

namespace flipside {
namespace {

using Ywf = NetworkGame<YwfFeatureSet, YwfEvaluation>;

/// Calibrated by `./run bench levels`, which also gives the ratings. Games are long, so a small
/// difference in skill nearly always tells, and the steps must be short.
Ladder ladderForYwf() {
    using enum Evaluator;
    return {{
        {{.depth = 1}, Handcrafted, 12'000, 12'000, -140, Manner::Generous},
        {{.depth = 1}, PieceCount, 2000, 2000, 220},
        {{.depth = 1}, Naive, 1000, 1000, 560},
        {{.depth = 2}, Naive, 700, 700, 960},
        {{.depth = 2}, Handcrafted, 1300, 1300, 1260},
        {{.depth = 2}, Handcrafted, 560, 560, 1600},
        {{.depth = 2}, Handcrafted, 100, 100, 1940},
        {{.depth = 2}, Best, 600, 600, 2260},
        {{.depth = 3}, Best, 400, 400, 2600},
        topLevel(3000),
    }};
}

const Ywf& builtInYwf() {
    static const Ywf game(
        flankingFacts(YwfPosition::size,
                      {.id = "ywf",
                       .family = "YWF",
                       .sideNames = SideNames::BadAndGood,
                       .hasToken = true,
                       .study = {.depth = 5, .solveFrom = 0, .lateSpread = 2, .earlySpread = 47}}),
        ladderForYwf(), genericSearch);
    return game;
}

} // namespace

const Game& ywf() {
    return builtInYwf();
}

std::unique_ptr<Game> ywfWith(const Weights& weights) {
    return builtInYwf().withWeights(weights);
}

} // namespace flipside
