#pragma once

#include "model/network/checksummed_file.h"
#include "model/network/head.h"

namespace flipside {

/// All that a network has learned.
struct Weights {
    using Row = std::array<std::int8_t, Head::width>;

    /// Of the features that it was fitted to.
    std::uint64_t fingerprint = 0;
    std::vector<Head> heads;
    std::vector<Row> rows;
};

std::string writeWeights(const Weights& weights);
/// Throws BadTrainingFile.
Weights readWeights(std::string_view bytes);

} // namespace flipside
