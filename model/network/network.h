#pragma once

#include "model/base/large_array.h"
#include "model/network/features.h"
#include "model/network/weights.h"

namespace flipside {

/// Throws BadTrainingFile unless the weights were made for this feature set.
template <class FeatureSet>
void checkCompatible(const Weights& weights, const std::vector<int>& sharedRows) {
    if (weights.fingerprint != Features<FeatureSet>::fingerprint() ||
        weights.heads.size() != FeatureSet::phases ||
        std::ssize(weights.rows) != sharedRows.back() + 1) {
        throw BadTrainingFile("it was made for another game, or other patterns");
    }
}

/// An NNUE-style evaluation: the rows of the active features are summed into an accumulator, which
/// the head for the game phase turns into a score.
template <class FeatureSet>
class Network {
    using Position = typename FeatureSet::Position;
    using Rows = Features<FeatureSet>;

public:
    /// Throws BadTrainingFile.
    explicit Network(const Weights& weights) : heads_(weights.heads), rows_(Rows::rows) {
        const std::vector<int> shared = Rows::sharedRows();
        checkCompatible<FeatureSet>(weights, shared);
        for (int row = 0; row < Rows::rows; ++row) {
            const Weights::Row& numbers = weights.rows[shared[row]];
            for (int lane = 0; lane < Lanes::count; ++lane) {
                rows_[row].values[lane] = static_cast<std::uint16_t>(
                    numbers[lane + Lanes::count] * 256 + numbers[lane] + lowBias);
            }
        }
    }

    Score evaluate(const Position& position) const {
        return withCpu(cpu_, [&]<class C>(C cpu) {
            return C::run([&] { return evaluate(cpu, FeatureSet::input(position)); });
        });
    }

    template <class C>
    [[gnu::always_inline]] Score evaluate(C cpu, const typename Rows::Input& input) const {
        // Each 16-bit lane packs two 8-bit weights. Summing the high bytes separately lets the sum
        // of the low bytes be recovered from the total.
        Lanes::Unsigned both{};
        Lanes::Signed high{};
        typename Rows::ActiveFeatures active;
        features_.activeFeatures(input, active);
        // Unrolled any further, the rows no longer fit in the registers.
#pragma GCC unroll 4
        for (int index = 0; index < Rows::activeCount; ++index) {
            const Lanes::Unsigned& lanes = rows_[active[index]].values;
            both += lanes;
            high += reinterpret_cast<Lanes::Signed>(lanes) >> 8;
        }
        const Lanes::Unsigned low = both - (reinterpret_cast<Lanes::Unsigned>(high) << 8) -
                                    static_cast<std::uint16_t>(lowBias * Rows::activeCount);
        Head::Accumulator accumulator;
        std::memcpy(accumulator.data(), &low, sizeof low);
        std::memcpy(accumulator.data() + Lanes::count, &high, sizeof high);
        return std::clamp(heads_[input.phase].forward(cpu, accumulator), -limit, limit);
    }

private:
    /// Makes the low byte non-negative, so that it never borrows from the high byte.
    static constexpr int lowBias = 128;
    /// Keeps an evaluation below the largest final margin.
    static constexpr Score limit = (Position::size * Position::size - 1) * onePiece;

    Rows features_;
    std::vector<Head> heads_;
    LargeArray<Lanes> rows_;
    Cpu cpu_ = bestCpu();
};

/// The network that ships with the program. It is loaded on first use.
template <class FeatureSet>
const Network<FeatureSet>& builtInNetwork() {
    static const Network<FeatureSet> builtIn(readWeights(FeatureSet::builtInWeights()));
    return builtIn;
}

} // namespace flipside
