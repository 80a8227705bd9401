#pragma once

#include "model/base/bitboard.h"
#include "model/base/symmetry.h"

#include <initializer_list>
#include <string_view>

namespace flipside {

/// A network sees a position as sets of squares: the mover's pieces, the opponent's, where the
/// mover can move, where the opponent could, and the grey pieces.
inline constexpr int planeCount = 5;

/// A few squares whose contents, read as digits, form an index into a table.
struct Pattern {
    std::array<Cell, 10> cells{};
    int length = 0;
    /// Where its table begins. The images of a pattern share one table.
    int firstRow = 0;

    constexpr Pattern image(int size, int symmetry) const {
        Pattern turned = *this;
        for (int digit = 0; digit < length; ++digit) {
            turned.cells[digit] = imageOf(cells[digit], size, symmetry);
        }
        return turned;
    }

    constexpr WideBits squares() const {
        WideBits all = 0;
        for (int digit = 0; digit < length; ++digit) {
            all |= WideBits{1} << cells[digit];
        }
        return all;
    }
};

/// How a square becomes a digit: the sum of `digits` over the planes that hold it, below `radix`.
struct SquareEncoding {
    int boardSize;
    int radix;
    std::array<int, planeCount> digits;
};

/// Patterns that encode a square in the same way, with all their symmetric images.
struct PatternSet {
    /// A shape names its squares, as in "a1 b1 c1".
    constexpr PatternSet(const SquareEncoding& encoding,
                         std::initializer_list<std::string_view> shapes)
        : size(encoding.boardSize), radix(encoding.radix), digits(encoding.digits) {
        for (const std::string_view shape : shapes) {
            Pattern pattern{.firstRow = rows};
            for (std::size_t at = 0; at < shape.size(); at += 3) {
                pattern.cells[pattern.length++] =
                    static_cast<Cell>((shape[at + 1] - '1') * size + shape[at] - 'a');
            }
            for (int symmetry = 0; symmetry < symmetryCount; ++symmetry) {
                addIfNew(pattern.image(size, symmetry));
            }
            rows += placeValue(pattern.length);
        }
    }

    constexpr int placeValue(int digit) const {
        return digit == 0 ? 1 : radix * placeValue(digit - 1);
    }

    int size;
    int radix;
    std::array<int, planeCount> digits;
    std::array<Pattern, 48> patterns{};
    int count = 0;
    int rows = 0;

private:
    constexpr void addIfNew(const Pattern& pattern) {
        for (int index = 0; index < count; ++index) {
            if (patterns[index].squares() == pattern.squares()) {
                return;
            }
        }
        patterns[count++] = pattern;
    }
};

/// For each row of the set's tables, the first row that differs from it only by a reflection.
std::vector<int> canonicalRows(const PatternSet& set);

} // namespace flipside
