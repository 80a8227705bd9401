#pragma once

#include "model/base/move.h"

#include <array>
#include <cstdint>

namespace flipside {

/// A move as the fast code sees it: a square's index, row by row, or passCell.
using Cell = std::uint8_t;
inline constexpr Cell passCell = 127;

template <int Size>
class CellList {
public:
    void add(Cell cell) { cells_[count_++] = cell; }

    int size() const { return count_; }
    bool empty() const { return count_ == 0; }
    Cell& operator[](int index) { return cells_[index]; }
    Cell operator[](int index) const { return cells_[index]; }
    const Cell* begin() const { return cells_.data(); }
    const Cell* end() const { return cells_.data() + count_; }

private:
    std::array<Cell, Size * Size> cells_;
    int count_ = 0;
};

constexpr Cell toCell(Move move, int size) {
    return move.isPass() ? passCell
                         : static_cast<Cell>(move.square().row * size + move.square().column);
}

} // namespace flipside
