#include "model/network/patterns.h"

#include <algorithm>
#include <numeric>

namespace flipside {
namespace {

/// What each reading of a pattern becomes when the same squares are read in another order.
std::vector<int> rereadings(const PatternSet& set, const Pattern& pattern, const Pattern& image) {
    std::vector<int> readings{0};
    readings.reserve(set.placeValue(pattern.length));
    for (int digit = 0; digit < pattern.length; ++digit) {
        const auto place = std::ranges::find(image.cells, pattern.cells[digit]);
        const int worth = set.placeValue(static_cast<int>(place - image.cells.begin()));
        const std::size_t shorter = readings.size();
        for (std::size_t index = 0; index < shorter * (set.radix - 1); ++index) {
            readings.push_back(readings[index] + worth);
        }
    }
    return readings;
}

} // namespace

std::vector<int> firstTwins(const PatternSet& set) {
    std::vector<int> twins(set.rows);
    std::iota(twins.begin(), twins.end(), 0);
    for (int index = 0; index < set.count; ++index) {
        const Pattern& pattern = set.patterns[index];
        if (index > 0 && pattern.firstRow == set.patterns[index - 1].firstRow) {
            continue;
        }
        for (int symmetry = 1; symmetry < symmetryCount; ++symmetry) {
            const Pattern image = pattern.image(set.size, symmetry);
            if (image.squares() != pattern.squares()) {
                continue;
            }
            int row = pattern.firstRow;
            for (const int reading : rereadings(set, pattern, image)) {
                twins[row] = std::min(twins[row], pattern.firstRow + reading);
                ++row;
            }
        }
    }
    return twins;
}

} // namespace flipside
