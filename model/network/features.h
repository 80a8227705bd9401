#pragma once

#include "model/network/lanes.h"
#include "model/network/patterns.h"
#include "model/rules/position.h"

#include <cstring>

namespace flipside {

/// All that a network is told about a position.
template <int Size, int Tallies>
struct Glance {
    std::array<Bitboard<Size>, planeCount> planes;
    /// Counts, each below tallyRows.
    std::array<int, Tallies> tallies;
    /// Which head judges the position.
    int phase;
};

inline constexpr int tallyRows = 82;

/// Reads all the patterns of a set at once. A reading is a sum over squares, so it is also a sum
/// over the board's lines, and those are looked up. That is about as quick as updating the readings
/// move by move, and needs no state.
template <const PatternSet& Set>
class PatternReader {
    static constexpr int size = Set.size;
    static constexpr int vectors = (Set.count + Lanes::count - 1) / Lanes::count;

public:
    static constexpr int width = vectors * Lanes::count;

    PatternReader() : byLine_(vectors * size << size) {
        for (int index = 0; index < Set.count; ++index) {
            const Pattern& pattern = Set.patterns[index];
            for (int digit = 0; digit < pattern.length; ++digit) {
                const int line = pattern.cells[digit] / size;
                const int column = 1 << (pattern.cells[digit] % size);
                const auto worth = static_cast<std::uint16_t>(Set.placeValue(digit));
                for (int bits = column; bits < 1 << size; bits = (bits + 1) | column) {
                    byLine_[((index / Lanes::count * size + line) << size) + bits]
                        .values[index % Lanes::count] += worth;
                }
            }
        }
    }

    /// Writes the row of each pattern, and rubbish after those, up to `width`.
    [[gnu::always_inline]] void read(const std::array<Bitboard<size>, planeCount>& planes,
                                     std::uint32_t firstRow, std::uint32_t* rows) const {
#pragma GCC unroll 4
        for (int vector = 0; vector < vectors; ++vector) {
            Lanes::Unsigned readings{};
#pragma GCC unroll 8
            for (int plane = 0; plane < planeCount; ++plane) {
                if (Set.digits[plane] != 0) {
                    addPlane(readings, vector, planes[plane], Set.digits[plane]);
                }
            }
            std::array<std::uint16_t, Lanes::count> lanes;
            std::memcpy(lanes.data(), &readings, sizeof readings);
            for (int lane = 0; lane < Lanes::count; ++lane) {
                const int index = vector * Lanes::count + lane;
                rows[index] = firstRow + tables[index] + lanes[lane];
            }
        }
    }

private:
    static constexpr auto tables = [] {
        std::array<std::uint32_t, width> firstRows{};
        for (int index = 0; index < Set.count; ++index) {
            firstRows[index] = Set.patterns[index].firstRow;
        }
        return firstRows;
    }();

    [[gnu::always_inline]] void addPlane(Lanes::Unsigned& readings, int vector,
                                         Bitboard<size> plane, int digit) const {
        Lanes::Unsigned sum{};
#pragma GCC unroll 10
        for (int line = 0; line < size; ++line) {
            const auto bits = static_cast<std::size_t>(plane >> (line * size)) % (1 << size);
            const Lanes* table = byLine_.data() + ((vector * size + line) << size);
            sum += table[bits].values;
        }
        readings += sum * static_cast<std::uint16_t>(digit);
    }

    std::vector<Lanes> byLine_;
};

/// Turns a glance into the rows of a network that it lights. A Sight says what is worth seeing in
/// one game: two pattern sets, `pieces` and `access`; `tallies`, `phases`, `glance(position)` and
/// `builtInWeights()`.
template <class Sight>
class Features {
public:
    using View = Glance<Sight::Position::size, Sight::tallies>;

    static constexpr int firstTallyRow = Sight::pieces.rows + Sight::access.rows;
    static constexpr int rows = firstTallyRow + Sight::tallies * tallyRows;
    static constexpr int litRows = Sight::pieces.count + Sight::access.count + Sight::tallies;

    /// Only the first litRows count; the rest is room for whole vectors to be written.
    using Lit = std::array<std::uint32_t, litRows + Lanes::count>;

    [[gnu::always_inline]] void light(const View& view, Lit& lit) const {
        pieces_.read(view.planes, 0, lit.data());
        access_.read(view.planes, Sight::pieces.rows, &lit[Sight::pieces.count]);
#pragma GCC unroll 8
        for (int tally = 0; tally < Sight::tallies; ++tally) {
            lit[litRows - Sight::tallies + tally] =
                firstTallyRow + tally * tallyRows + view.tallies[tally];
        }
    }

    /// Rows that are reflections of each other share their weights. This numbers those, in order.
    static std::vector<int> sharedRows() {
        std::vector<int> shared;
        shared.reserve(rows);
        int next = 0;
        for (const PatternSet* set : {&Sight::pieces, &Sight::access}) {
            const std::size_t first = shared.size();
            for (const int twin : firstTwins(*set)) {
                shared.push_back(first + twin == shared.size() ? next++ : shared[first + twin]);
            }
        }
        while (shared.size() < rows) {
            shared.push_back(next++);
        }
        return shared;
    }

    /// Differs between sights, so that weights are never read as another sight's.
    static constexpr std::uint64_t fingerprint() {
        std::uint64_t hash = hashBits(Sight::phases, std::uint64_t{rows});
        for (const PatternSet* set : {&Sight::pieces, &Sight::access}) {
            for (const Pattern& pattern : set->patterns) {
                for (const Cell cell : pattern.cells) {
                    hash = hashBits(hash, std::uint64_t{cell});
                }
            }
        }
        return hash;
    }

private:
    PatternReader<Sight::pieces> pieces_;
    PatternReader<Sight::access> access_;
};

} // namespace flipside
