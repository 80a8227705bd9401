#include "model/coach/attribution.h"

namespace flipside {

namespace {

constexpr StagedTerms reversiWeights{{
    {0.72, 4.17, 1.94, 0.80},    // Corners
    {1.25, 2.45, 2.63, 0.58},    // OpenCorners
    {1.29, 0.00, 0.64, 0.38},    // CornerInHand
    {0.00, -1.34, -2.50, -1.12}, // XSquares
    {0.00, -1.78, -1.46, -0.37}, // LoneCSquares
    {0.67, 0.41, 2.45, 2.09},    // StableEdge
    {0.97, 0.78, 0.59, 0.00},    // StableInside
    {-0.26, 0.09, 0.23, 0.71},   // EdgeDiscs
    {0.00, -0.43, -0.87, -0.16}, // CSquares
    {0.00, 0.00, 0.00, 0.00},    // UnbalancedEdges
    {0.00, -1.68, -0.23, 0.00},  // AttackedEdges
    {1.05, 1.85, 1.65, 0.02},    // BalancedEdges
    {0.00, -1.27, 0.00, -0.06},  // WedgeHoles
    {2.13, 2.40, 0.04, 0.00},    // Moves
    {1.70, 0.42, 2.34, 0.00},    // SafeMoves
    {0.00, 0.00, 0.00, 0.40},    // EasyMoves
    {0.00, 1.01, 0.89, 0.12},    // QuietMoves
    {1.71, 0.00, 0.49, 0.00},    // FreeMoves
    {0.49, 1.19, 0.62, 0.07},    // EdgeTempi
    {0.00, -0.62, -0.40, -0.38}, // Frontier
    {0.00, -0.08, -0.29, -0.25}, // Openings
    {0.13, -0.02, -0.04, 0.18},  // Discs
    {3.55, 0.90, 0.51, 0.59},    // OddRegions
    {0.08, 0.48, 0.10, 0.34},    // EvenRegions
    {1.06, 0.00, 0.00, 0.00},    // LastMove
    {0.00, 0.00, 0.00, 0.00},    // GreyShield
    {0.00, 0.00, 0.00, 0.00},    // Changes
    {0.00, 0.00, 0.00, 0.00},    // Token
}};

constexpr StagedTerms ywfWeights{{
    {3.95, 3.06, 1.73, 0.47},     // Corners
    {2.77, 2.83, 0.63, 0.51},     // OpenCorners
    {0.00, 1.30, 0.39, 0.31},     // CornerInHand
    {-0.28, 0.00, -0.24, 0.00},   // XSquares
    {-1.45, -1.12, -1.24, -0.42}, // LoneCSquares
    {1.50, 1.42, 1.11, 0.33},     // StableEdge
    {0.80, 1.28, 0.00, 0.00},     // StableInside
    {0.39, 0.58, 0.33, 0.43},     // EdgeDiscs
    {0.00, 0.00, -0.07, -0.07},   // CSquares
    {-0.04, -0.13, -0.12, 0.00},  // UnbalancedEdges
    {0.00, 0.00, 0.00, 0.00},     // AttackedEdges
    {0.23, 0.10, 0.00, 0.00},     // BalancedEdges
    {-0.28, 0.00, 0.00, 0.00},    // WedgeHoles
    {0.72, 0.25, 0.00, 0.13},     // Moves
    {1.70, 0.66, 0.00, 0.28},     // SafeMoves
    {0.00, 0.06, 0.55, 0.18},     // EasyMoves
    {0.00, 0.16, 0.26, 0.00},     // QuietMoves
    {0.00, 0.00, 0.00, 0.00},     // FreeMoves
    {0.19, 0.00, 0.03, 0.21},     // EdgeTempi
    {0.00, -0.03, 0.00, 0.00},    // Frontier
    {-0.10, -0.16, 0.00, -0.19},  // Openings
    {0.04, 0.11, -0.06, 0.19},    // Discs
    {0.81, 0.52, 0.01, 0.00},     // OddRegions
    {0.51, 0.05, -0.29, 0.03},    // EvenRegions
    {0.00, 0.36, 0.21, 0.37},     // LastMove
    {0.18, 0.00, 0.00, 0.00},     // GreyShield
    {0.51, 0.78, 0.18, 0.33},     // Changes
    {0.32, 0.46, 0.84, 0.42},     // Token
}};

} // namespace

const StagedTerms& termWeights(const GameFacts& game) {
    return game.hasToken ? ywfWeights : reversiWeights;
}

} // namespace flipside
