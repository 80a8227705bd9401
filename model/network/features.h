#pragma once

#include "model/network/lanes.h"
#include "model/network/patterns.h"
#include "model/rules/position.h"

#include <cstring>

namespace flipside {

/// All that a network is told about a position.
template <int Size, int Counters>
struct Input {
    std::array<Bitboard<Size>, planeCount> planes;
    /// Counts such as mobility, each less than counterRows.
    std::array<int, Counters> counters;
    /// Selects the head.
    int phase;
};

inline constexpr int counterRows = 82;

/// Computes the indices of all the patterns of a set at once. An index is a sum over squares, so it
/// can be summed from a table for each line of the board. That is about as quick as an incremental
/// update, and needs no state.
template <const PatternSet& Set>
class PatternIndexer {
    static constexpr int size = Set.size;
    static constexpr int vectors = (Set.count + Lanes::count - 1) / Lanes::count;

public:
    static constexpr int width = vectors * Lanes::count;

    PatternIndexer() : byLine_(vectors * size << size) {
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

    /// Writes the row of each pattern. `rows` needs room for `width`; the excess is garbage.
    [[gnu::always_inline]] void findRows(const std::array<Bitboard<size>, planeCount>& planes,
                                         std::uint32_t firstRow, std::uint32_t* rows) const {
#pragma GCC unroll 4
        for (int vector = 0; vector < vectors; ++vector) {
            Lanes::Unsigned indices{};
#pragma GCC unroll 8
            for (int plane = 0; plane < planeCount; ++plane) {
                if (Set.digits[plane] != 0) {
                    addPlane(indices, vector, planes[plane], Set.digits[plane]);
                }
            }
            std::array<std::uint16_t, Lanes::count> lanes;
            std::memcpy(lanes.data(), &indices, sizeof indices);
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

    [[gnu::always_inline]] void addPlane(Lanes::Unsigned& indices, int vector, Bitboard<size> plane,
                                         int digit) const {
        Lanes::Unsigned sum{};
#pragma GCC unroll 10
        for (int line = 0; line < size; ++line) {
            const auto bits = static_cast<std::size_t>(plane >> (line * size)) % (1 << size);
            const Lanes* table = byLine_.data() + ((vector * size + line) << size);
            sum += table[bits].values;
        }
        indices += sum * static_cast<std::uint16_t>(digit);
    }

    std::vector<Lanes> byLine_;
};

/// Maps an Input to its active features, each of which is a row of the first layer. A FeatureSet
/// defines one game's features: the pattern sets `pieces` and `mobility`, the numbers of `counters`
/// and `phases`, `input(position)` and `builtInWeights()`.
template <class FeatureSet>
class Features {
public:
    using Input = flipside::Input<FeatureSet::Position::size, FeatureSet::counters>;

    static constexpr int firstCounterRow = FeatureSet::pieces.rows + FeatureSet::mobility.rows;
    static constexpr int rows = firstCounterRow + FeatureSet::counters * counterRows;
    static constexpr int activeCount =
        FeatureSet::pieces.count + FeatureSet::mobility.count + FeatureSet::counters;

    /// The first activeCount are the features; the rest is padding for whole-vector writes.
    using ActiveFeatures = std::array<std::uint32_t, activeCount + Lanes::count>;

    [[gnu::always_inline]] void activeFeatures(const Input& input, ActiveFeatures& active) const {
        pieces_.findRows(input.planes, 0, active.data());
        mobility_.findRows(input.planes, FeatureSet::pieces.rows,
                           &active[FeatureSet::pieces.count]);
#pragma GCC unroll 8
        for (int counter = 0; counter < FeatureSet::counters; ++counter) {
            active[activeCount - FeatureSet::counters + counter] =
                firstCounterRow + counter * counterRows + input.counters[counter];
        }
    }

    /// For each row, the index of its weights. Rows that mirror each other share an index.
    static std::vector<int> sharedRows() {
        std::vector<int> shared;
        shared.reserve(rows);
        int next = 0;
        for (const PatternSet* set : {&FeatureSet::pieces, &FeatureSet::mobility}) {
            const std::size_t first = shared.size();
            for (const int canonical : canonicalRows(*set)) {
                shared.push_back(first + canonical == shared.size() ? next++
                                                                    : shared[first + canonical]);
            }
        }
        while (shared.size() < rows) {
            shared.push_back(next++);
        }
        return shared;
    }

    /// Stored with the weights, so that they are never loaded for another feature set.
    static constexpr std::uint64_t fingerprint() {
        std::uint64_t hash = hashBits(FeatureSet::phases, std::uint64_t{rows});
        for (const PatternSet* set : {&FeatureSet::pieces, &FeatureSet::mobility}) {
            for (const Pattern& pattern : set->patterns) {
                for (const Cell cell : pattern.cells) {
                    hash = hashBits(hash, std::uint64_t{cell});
                }
            }
        }
        return hash;
    }

private:
    PatternIndexer<FeatureSet::pieces> pieces_;
    PatternIndexer<FeatureSet::mobility> mobility_;
};

} // namespace flipside
