#include "model/games/ywf/ywf.h"

#include "model/games/flanking_facts.h"
#include "model/games/network_game.h"
#include "model/games/ywf/evaluation.h"
#include "model/games/ywf/feature_set.h"

namespace flipside {
namespace {

using Ywf = NetworkGame<YwfFeatureSet, YwfEvaluation>;

/// Calibrated by `./run bench levels`, which also gives the ratings. Games are long, so even a
/// slightly stronger side nearly always wins, and the levels must be close together.
Ladder ladderForYwf() {
    using enum Evaluator;
    return {{
        {.limits = {.depth = 1},
         .evaluator = Handcrafted,
         .noise = 12'000,
         .openingNoise = 12'000,
         .rating = -140,
         .manner = Manner::Generous},
        {.limits = {.depth = 1},
         .evaluator = PieceCount,
         .noise = 2000,
         .openingNoise = 2000,
         .rating = 220},
        {.limits = {.depth = 1},
         .evaluator = Naive,
         .noise = 1000,
         .openingNoise = 1000,
         .rating = 560},
        {.limits = {.depth = 2},
         .evaluator = Naive,
         .noise = 700,
         .openingNoise = 700,
         .rating = 960},
        {.limits = {.depth = 2},
         .evaluator = Handcrafted,
         .noise = 1300,
         .openingNoise = 1300,
         .rating = 1260},
        {.limits = {.depth = 2},
         .evaluator = Handcrafted,
         .noise = 560,
         .openingNoise = 560,
         .rating = 1600},
        {.limits = {.depth = 2},
         .evaluator = Handcrafted,
         .noise = 100,
         .openingNoise = 100,
         .rating = 1940},
        {.limits = {.depth = 2},
         .evaluator = Best,
         .noise = 600,
         .openingNoise = 600,
         .rating = 2260},
        {.limits = {.depth = 3},
         .evaluator = Best,
         .noise = 400,
         .openingNoise = 400,
         .rating = 2600},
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
                       .ideas = {Idea::GivesCorner, Idea::TakesCorner, Idea::XSquare, Idea::CSquare,
                                 Idea::StableDiscs, Idea::Mobility, Idea::Access, Idea::Token,
                                 Idea::GreyShield, Idea::ChangeTiming},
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
