#include "model/network/weights.h"

namespace flipside {
namespace {

constexpr FileHeader weightsHeader{.kind = "Flipside weights", .version = 1};

} // namespace

// Many pattern indices never occur in play. Their rows are zero, and are not stored.
std::string writeWeights(const Weights& weights) {
    std::vector<std::uint8_t> isStored;
    std::vector<Weights::Row> stored;
    for (const Weights::Row& row : weights.rows) {
        isStored.push_back(row == Weights::Row{} ? 0 : 1);
        if (isStored.back() != 0) {
            stored.push_back(row);
        }
    }
    ChecksummedWriter file;
    file.add(std::vector{weights.fingerprint});
    file.add(weights.heads);
    file.add(isStored);
    file.add(stored);
    return file.finish(weightsHeader);
}

Weights readWeights(std::string_view bytes) {
    ChecksummedReader file(bytes, weightsHeader);
    const auto fingerprint = file.next<std::uint64_t>();
    Weights weights{.heads = file.next<Head>()};
    const auto isStored = file.next<std::uint8_t>();
    const auto stored = file.next<Weights::Row>();
    if (fingerprint.size() != 1 || std::ranges::count(isStored, 1) != std::ssize(stored)) {
        throw BadTrainingFile("its parts do not agree");
    }
    weights.fingerprint = fingerprint.front();
    weights.rows.reserve(isStored.size());
    auto next = stored.begin();
    for (const std::uint8_t flag : isStored) {
        weights.rows.push_back(flag == 1 ? *next++ : Weights::Row{});
    }
    return weights;
}

} // namespace flipside
