#include "model/strategies/level.h"

namespace flipside {

Level topLevel(std::optional<int> rating) {
    return {.limits = {.solveFrom = 18, .threads = SearchLimits::maxThreads},
            .openingNoise = 50,
            .rating = rating};
}

Ladder standardLadder() {
    using enum Evaluator;
    return {{
        {.limits = {.depth = 1},
         .evaluator = Best,
         .noise = 500,
         .openingNoise = 500,
         .manner = Manner::Generous},
        {.limits = {.depth = 1}, .evaluator = PieceCount, .noise = 300, .openingNoise = 300},
        {.limits = {.depth = 1}, .evaluator = Naive, .noise = 150, .openingNoise = 150},
        {.limits = {.depth = 2}, .evaluator = Naive, .noise = 100, .openingNoise = 150},
        {.limits = {.depth = 2, .solveFrom = 6},
         .evaluator = Best,
         .noise = 300,
         .openingNoise = 300},
        {.limits = {.depth = 3, .solveFrom = 8},
         .evaluator = Best,
         .noise = 150,
         .openingNoise = 150},
        {.limits = {.depth = 4, .solveFrom = 10},
         .evaluator = Best,
         .noise = 40,
         .openingNoise = 120},
        {.limits = {.depth = 6, .solveFrom = 12, .nodes = 300'000},
         .evaluator = Best,
         .noise = 15,
         .openingNoise = 100},
        {.limits = {.depth = 8, .solveFrom = 15, .nodes = 2'000'000},
         .evaluator = Best,
         .noise = 0,
         .openingNoise = 80},
        topLevel(),
    }};
}

} // namespace flipside
