#pragma once

#include "model/base/cell.h"

namespace flipside {

/// The ways to turn or mirror a square board, numbered from 0, which leaves it be.
inline constexpr int symmetryCount = 8;

constexpr Cell imageOf(Cell cell, int size, int symmetry) {
    const int column = (symmetry & 1) != 0 ? size - 1 - cell % size : cell % size;
    const int row = (symmetry & 2) != 0 ? size - 1 - cell / size : cell / size;
    return static_cast<Cell>((symmetry & 4) != 0 ? column * size + row : row * size + column);
}

} // namespace flipside
