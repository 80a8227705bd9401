#pragma once

#include "model/base/square_set.h"

namespace flipside {

/// The squares from one to another, both included. They must be in a line.
SquareSet squaresFrom(Square from, Square to);

/// An edge, as seen from the corner at one of its ends.
struct Edge {
    Square corner;
    Square farCorner;
    /// One square along the edge, and one toward the middle of the board.
    Square step;
    Square inward;

    Square at(int distance) const {
        return {corner.column + distance * step.column, corner.row + distance * step.row};
    }
    Square cSquare() const { return at(1); }
    Square xSquare() const { return {at(1).column + inward.column, at(1).row + inward.row}; }
    SquareSet squares() const { return squaresFrom(corner, farCorner); }
};

/// Each edge from both of its ends.
std::array<Edge, 8> edgesOn(int size);

SquareSet cornersOn(int size);
SquareSet rimOf(int size);
/// The two edges that meet in a corner.
SquareSet edgesFrom(Square corner, int size);
Square xSquareOf(Square corner, int size);
/// The long diagonal that starts at a corner.
SquareSet diagonalFrom(Square corner, int size);
/// The quarter of the board that holds a square. On an odd board, quarters share the middle lines.
SquareSet quarterOf(Square square, int size);

} // namespace flipside
