#include "model/strategies/level.h"

namespace flipside {

Level topLevel(std::optional<int> rating) {
    return {{.solveFrom = 18, .threads = SearchLimits::maxThreads}, Evaluator::Best, 0, 50, rating};
}

Ladder standardLadder() {
    using enum Evaluator;
    return {{
        {{.depth = 1}, Best, 500, 500, {}, Manner::Generous},
        {{.depth = 1}, PieceCount, 300, 300},
        {{.depth = 1}, Naive, 150, 150},
        {{.depth = 2}, Naive, 100, 150},
        {{.depth = 2, .solveFrom = 6}, Best, 300, 300},
        {{.depth = 3, .solveFrom = 8}, Best, 150, 150},
        {{.depth = 4, .solveFrom = 10}, Best, 40, 120},
        {{.depth = 6, .solveFrom = 12, .nodes = 300'000}, Best, 15, 100},
        {{.depth = 8, .solveFrom = 15, .nodes = 2'000'000}, Best, 0, 80},
        topLevel(),
    }};
}

} // namespace flipside
