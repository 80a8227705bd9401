#pragma once

#include "model/network/checksummed_file.h"
#include "model/network/head.h"

namespace flipside {

/// A network's quantised parameters.
struct Weights {
    using Row = std::array<std::int8_t, Head::width>;

    /// Identifies the feature set that they were fitted to.
    std::uint64_t fingerprint = 0;
    std::vector<Head> heads;
    std::vector<Row> rows;
};

std::string writeWeights(const Weights& weights);
/// Throws BadTrainingFile.
Weights readWeights(std::string_view bytes);

} // namespace flipside
