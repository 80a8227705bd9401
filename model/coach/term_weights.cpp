#include "model/coach/attribution.h"

namespace flipside {

namespace {

constexpr StagedTerms reversiWeights{{
    {0.74, 3.56, 2.61, 0.83},    // Corners
    {1.24, 2.01, 2.24, 0.58},    // OpenCorners
    {1.19, 0.00, 0.45, 0.35},    // CornerInHand
    {0.00, -1.65, -1.79, -1.05}, // XSquares
    {0.00, -1.76, -1.74, 0.00},  // LoneCSquares
    {0.00, 0.00, 0.00, 0.00},    // Diagonals
    {0.67, 0.43, 2.54, 2.43},    // StableEdge
    {0.98, 0.40, 0.00, 0.00},    // StableInside
    {-0.26, 0.06, 0.47, 0.65},   // EdgeDiscs
    {0.00, -0.54, -1.13, 0.00},  // CSquares
    {0.00, 0.00, 0.00, 0.00},    // UnbalancedEdges
    {0.00, -1.63, -0.15, 0.00},  // AttackedEdges
    {1.26, 1.83, 1.96, 0.06},    // BalancedEdges
    {0.00, -0.70, -0.13, 0.00},  // WedgeHoles
    {2.22, 2.45, 0.15, 0.00},    // Moves
    {1.79, 0.69, 1.49, 0.37},    // SafeMoves
    {0.00, 0.00, 0.00, 0.65},    // EasyMoves
    {0.00, 0.77, 1.26, 0.00},    // QuietMoves
    {1.81, 0.30, 0.33, 0.00},    // FreeMoves
    {0.41, 0.74, 0.79, 0.00},    // EdgeTempi
    {0.00, -0.52, -0.57, -0.30}, // Frontier
    {0.00, -0.07, -0.33, -0.23}, // Openings
    {0.15, -0.10, 0.07, 0.17},   // Discs
    {3.51, 0.84, 0.56, 0.42},    // OddRegions
    {0.02, 0.32, 0.54, -0.20},   // EvenRegions
    {1.15, 0.00, 0.00, 0.00},    // LastMove
    {0.00, 0.00, 0.00, 0.00},    // GreyShield
    {0.00, 0.00, 0.00, 0.00},    // Changes
    {0.00, 0.00, 0.00, 0.00},    // Token
}};

constexpr StagedTerms ywfWeights{{
    {3.95, 3.06, 1.73, 0.47},     // Corners
    {2.77, 2.82, 0.63, 0.51},     // OpenCorners
    {0.00, 1.28, 0.39, 0.31},     // CornerInHand
    {-0.28, 0.00, -0.24, 0.00},   // XSquares
    {-1.45, -1.13, -1.24, -0.42}, // LoneCSquares
    {0.00, 0.09, 0.00, 0.00},     // Diagonals
    {1.50, 1.42, 1.11, 0.33},     // StableEdge
    {0.80, 1.28, 0.00, 0.00},     // StableInside
    {0.39, 0.58, 0.33, 0.40},     // EdgeDiscs
    {0.00, 0.00, -0.07, -0.07},   // CSquares
    {-0.04, -0.13, -0.12, -0.00}, // UnbalancedEdges
    {0.00, 0.00, 0.00, 0.00},     // AttackedEdges
    {0.23, 0.10, 0.00, 0.00},     // BalancedEdges
    {-0.28, 0.00, 0.00, 0.00},    // WedgeHoles
    {0.72, 0.24, 0.00, 0.13},     // Moves
    {1.70, 0.67, 0.00, 0.28},     // SafeMoves
    {0.00, 0.08, 0.55, 0.19},     // EasyMoves
    {0.00, 0.16, 0.27, 0.00},     // QuietMoves
    {0.00, 0.00, 0.00, 0.00},     // FreeMoves
    {0.20, 0.00, 0.03, 0.18},     // EdgeTempi
    {0.00, -0.02, 0.00, 0.00},    // Frontier
    {-0.10, -0.16, 0.00, -0.18},  // Openings
    {0.04, 0.11, -0.06, 0.19},    // Discs
    {0.81, 0.52, 0.01, 0.00},     // OddRegions
    {0.51, 0.06, -0.30, 0.03},    // EvenRegions
    {0.00, 0.37, 0.21, 0.37},     // LastMove
    {0.18, 0.00, 0.00, 0.00},     // GreyShield
    {0.51, 0.78, 0.19, 0.33},     // Changes
    {0.32, 0.46, 0.82, 0.41},     // Token
}};

} // namespace

const StagedTerms& termWeights(const GameFacts& game) {
    return game.hasToken ? ywfWeights : reversiWeights;
}

} // namespace flipside
