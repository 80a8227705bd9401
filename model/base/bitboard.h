#pragma once

#include "model/base/board.h"
#include "model/base/cell.h"

#include <bit>
#include <cstdint>
#include <type_traits>

namespace flipside {

__extension__ using WideBits = unsigned __int128;

/// A set of squares on a board of the given size: bit `row * Size + column`.
template <int Size>
using Bitboard = std::conditional_t<(Size <= 8), std::uint64_t, WideBits>;

constexpr int countBits(std::uint64_t bits) {
    return std::popcount(bits);
}

constexpr int countBits(WideBits bits) {
    return countBits(static_cast<std::uint64_t>(bits)) +
           countBits(static_cast<std::uint64_t>(bits >> 64));
}

constexpr Cell firstCell(std::uint64_t bits) {
    return static_cast<Cell>(std::countr_zero(bits));
}

constexpr Cell firstCell(WideBits bits) {
    const auto low = static_cast<std::uint64_t>(bits);
    return low != 0 ? firstCell(low)
                    : static_cast<Cell>(64 + firstCell(static_cast<std::uint64_t>(bits >> 64)));
}

/// Folds bits into a hash. Multiplying to 128 bits lets every input bit reach every output bit.
constexpr std::uint64_t hashBits(std::uint64_t hash, std::uint64_t bits) {
    WideBits product = WideBits{hash ^ bits ^ 0x6a09e667f3bcc908} * 0x9e3779b97f4a7c15;
    product = WideBits{static_cast<std::uint64_t>(product ^ (product >> 64))} * 0xbb67ae8584caa73b;
    return static_cast<std::uint64_t>(product ^ (product >> 64));
}

constexpr std::uint64_t hashBits(std::uint64_t hash, WideBits bits) {
    return hashBits(hashBits(hash, static_cast<std::uint64_t>(bits)),
                    static_cast<std::uint64_t>(bits >> 64));
}

template <int Size>
struct Grid {
    using Bits = Bitboard<Size>;

    static constexpr Bits bit(int cell) { return Bits{1} << cell; }
    static constexpr Bits at(int column, int row) { return bit(row * Size + column); }

    static constexpr Bits all = ~Bits{0} >> (sizeof(Bits) * 8 - Size * Size);
    static constexpr Bits topRow = bit(Size) - 1;
    static constexpr Bits bottomRow = topRow << (Size * (Size - 1));
    static constexpr Bits leftColumn = all / topRow;
    static constexpr Bits rightColumn = leftColumn << (Size - 1);
    static constexpr Bits sideColumns = leftColumn | rightColumn;
    static constexpr Bits endRows = topRow | bottomRow;
    static constexpr Bits corners = sideColumns & endRows;
    static constexpr Bits edges = sideColumns | endRows;

    static constexpr Bits besideInRow(Bits bits) {
        return ((bits & ~rightColumn) << 1) | ((bits & ~leftColumn) >> 1);
    }
    static constexpr Bits besideInColumn(Bits bits) {
        return ((bits << Size) | (bits >> Size)) & all;
    }
    static constexpr Bits neighbours(Bits bits) {
        const Bits sideways = besideInRow(bits);
        return sideways | besideInColumn(bits | sideways);
    }

    static constexpr Bits squaresWith(const Board& board, Piece piece) {
        Bits bits = 0;
        for (int cell = 0; cell < Size * Size; ++cell) {
            bits |= board.pieces[cell] == piece ? bit(cell) : 0;
        }
        return bits;
    }

    static constexpr void place(Board& board, Bits bits, Piece piece) {
        for (; bits != 0; bits &= bits - 1) {
            board.pieces[firstCell(bits)] = piece;
        }
    }

    static constexpr Board boardOf(Bits own, Bits theirs, Side mover) {
        Board board{.size = Size, .sideToMove = mover};
        place(board, own, pieceOf(mover));
        place(board, theirs, pieceOf(other(mover)));
        return board;
    }

    static CellList<Size> cells(Bits bits) {
        CellList<Size> list;
        for (; bits != 0; bits &= bits - 1) {
            list.add(firstCell(bits));
        }
        return list;
    }
};

} // namespace flipside
