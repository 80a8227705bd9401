#include "model/coach/landmarks.h"

namespace flipside {

namespace {

Square stepToward(Square from, Square to) {
    return {std::clamp(to.column - from.column, -1, 1), std::clamp(to.row - from.row, -1, 1)};
}

Square oppositeOf(Square square, int size) {
    return {size - 1 - square.column, size - 1 - square.row};
}

} // namespace

SquareSet squaresFrom(Square from, Square to) {
    const Square step = stepToward(from, to);
    SquareSet squares = to;
    for (; from != to; from = {from.column + step.column, from.row + step.row}) {
        squares |= from;
    }
    return squares;
}

std::array<Edge, 8> edgesOn(int size) {
    std::array<Edge, 8> edges;
    std::size_t count = 0;
    for (const Square corner : cornersOn(size)) {
        const Square far = oppositeOf(corner, size);
        const auto [right, down] = stepToward(corner, far);
        edges[count++] = {corner, {far.column, corner.row}, {right, 0}, {0, down}};
        edges[count++] = {corner, {corner.column, far.row}, {0, down}, {right, 0}};
    }
    return edges;
}

SquareSet cornersOn(int size) {
    const int last = size - 1;
    return SquareSet(Square{0, 0}) | Square{last, 0} | Square{0, last} | Square{last, last};
}

SquareSet rimOf(int size) {
    return SquareSet::all(size) - SquareSet::all(size - 2).shifted({1, 1});
}

SquareSet edgesFrom(Square corner, int size) {
    const Square far = oppositeOf(corner, size);
    return squaresFrom(corner, {far.column, corner.row}) |
           squaresFrom(corner, {corner.column, far.row});
}

Square xSquareOf(Square corner, int size) {
    const Square step = stepToward(corner, oppositeOf(corner, size));
    return {corner.column + step.column, corner.row + step.row};
}

SquareSet diagonalFrom(Square corner, int size) {
    return squaresFrom(corner, oppositeOf(corner, size));
}

SquareSet quarterOf(Square square, int size) {
    const int half = (size + 1) / 2;
    const auto start = [&](int index) { return index < half ? 0 : size - half; };
    return SquareSet::all(half).shifted({start(square.column), start(square.row)});
}

} // namespace flipside
