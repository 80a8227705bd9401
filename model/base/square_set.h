#pragma once

#include "model/base/bitboard.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace flipside {

/// Squares of a board of any size. Slower than a Bitboard, but no template.
class SquareSet {
public:
    class Iterator {
    public:
        using difference_type = std::ptrdiff_t;
        using value_type = Square;

        Iterator() = default;
        explicit Iterator(WideBits bits) : bits_(bits) {}

        Square operator*() const { return {firstCell(bits_) % stride, firstCell(bits_) / stride}; }
        Iterator& operator++() {
            bits_ &= bits_ - 1;
            return *this;
        }
        Iterator operator++(int) { return std::exchange(*this, Iterator(bits_ & (bits_ - 1))); }
        bool operator==(const Iterator&) const = default;

    private:
        WideBits bits_ = 0;
    };

    SquareSet() = default;
    /// Empty for a square that is on no board.
    SquareSet(Square square) : bits_(bitOf(square)) {}

    static SquareSet all(int size) {
        SquareSet set;
        for (int row = 0; row < size; ++row) {
            set.bits_ |= ((WideBits{1} << size) - 1) << (row * stride);
        }
        return set;
    }

    static SquareSet with(const Board& board, Piece piece) {
        SquareSet set;
        for (int row = 0; row < board.size; ++row) {
            unsigned bits = 0;
            for (int column = 0; column < board.size; ++column) {
                bits |= board[{column, row}] == piece ? 1U << column : 0;
            }
            set.bits_ |= WideBits{bits} << (row * stride);
        }
        return set;
    }

    /// Row by row.
    Iterator begin() const { return Iterator(bits_); }
    Iterator end() const { return {}; }
    Square front() const { return *begin(); }
    bool empty() const { return bits_ == 0; }
    int size() const { return countBits(bits_); }
    bool contains(SquareSet other) const { return !other.empty() && (other - *this).empty(); }
    bool contains(Square square) const { return (bits_ & bitOf(square)) != 0; }
    bool meets(SquareSet other) const { return (bits_ & other.bits_) != 0; }

    /// These two may reach off the board, so intersect them with squares that are on it.
    SquareSet shifted(Square step) const {
        const int distance = step.row * stride + step.column;
        return SquareSet(distance > 0 ? bits_ << distance : bits_ >> -distance);
    }
    SquareSet neighbours() const {
        const WideBits sideways = bits_ << 1 | bits_ >> 1;
        return SquareSet(sideways | (bits_ | sideways) << stride | (bits_ | sideways) >> stride);
    }

    friend SquareSet operator|(SquareSet a, SquareSet b) { return SquareSet(a.bits_ | b.bits_); }
    friend SquareSet operator&(SquareSet a, SquareSet b) { return SquareSet(a.bits_ & b.bits_); }
    friend SquareSet operator-(SquareSet a, SquareSet b) { return SquareSet(a.bits_ & ~b.bits_); }
    SquareSet& operator|=(SquareSet other) { return *this = *this | other; }
    bool operator==(const SquareSet&) const = default;

private:
    /// A spare column keeps a step sideways from wrapping round.
    static constexpr int stride = Board::maxSize + 1;

    explicit SquareSet(WideBits bits) : bits_(bits) {}

    static WideBits bitOf(Square square) {
        const bool fits = std::min(square.column, square.row) >= 0 &&
                          std::max(square.column, square.row) < Board::maxSize;
        return fits ? WideBits{1} << (square.row * stride + square.column) : 0;
    }

    WideBits bits_ = 0;
};

} // namespace flipside
