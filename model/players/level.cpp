#include "model/players/level.h"

namespace flipside {

Ladder standardLadder() {
    // Depth and nodes play alike on every machine. Only the top level is bound by time.
    return {{
        {{.depth = 1}, 500, 500, true},
        {{.depth = 1}, 1500, 1500},
        {{.depth = 1}, 600, 600},
        {{.depth = 2, .solveFrom = 4}, 400, 400},
        {{.depth = 2, .solveFrom = 6}, 150, 200},
        {{.depth = 3, .solveFrom = 8}, 80, 150},
        {{.depth = 4, .solveFrom = 10}, 40, 120},
        {{.depth = 6, .solveFrom = 12, .nodes = 300'000}, 15, 100},
        {{.depth = 8, .solveFrom = 15, .nodes = 2'000'000}, 0, 80},
        {{.solveFrom = 18}, 0, 50},
    }};
}

} // namespace flipside
