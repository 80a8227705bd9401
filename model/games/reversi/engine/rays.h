#pragma once

#include "model/games/reversi/engine/discs.h"

namespace flipside::engine {

/// The squares seen from one square, along its row, its column and its two diagonals.
struct alignas(64) Rays {
    /// Toward h8: steps of 1, 8, 9 and 7.
    std::array<Bits, 4> up;
    std::array<Bits, 4> down;
};

inline constexpr auto rays = [] {
    const auto ray = [](int cell, int across, int down) {
        Bits squares = 0;
        for (int column = cell % 8 + across, row = cell / 8 + down;
             column >= 0 && column < 8 && row >= 0 && row < 8; column += across, row += down) {
            squares |= Squares::at(column, row);
        }
        return squares;
    };
    std::array<Rays, squareCount> all{};
    for (int cell = 0; cell < squareCount; ++cell) {
        all[cell] = {{ray(cell, 1, 0), ray(cell, 0, 1), ray(cell, 1, 1), ray(cell, -1, 1)},
                     {ray(cell, -1, 0), ray(cell, 0, -1), ray(cell, -1, -1), ray(cell, 1, -1)}};
    }
    return all;
}();

inline constexpr auto neighbours = [] {
    std::array<Bits, squareCount> all{};
    for (int cell = 0; cell < squareCount; ++cell) {
        all[cell] = Squares::neighbours(Squares::bit(cell));
    }
    return all;
}();

/// The quadrant of the board that each square is in.
inline constexpr auto quadrants = [] {
    std::array<Bits, squareCount> all{};
    for (int cell = 0; cell < squareCount; ++cell) {
        all[cell] = Bits{0x0f0f0f0f} << (cell & 0x24);
    }
    return all;
}();

} // namespace flipside::engine
