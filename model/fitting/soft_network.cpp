#include "model/fitting/soft_network.h"

#include <cmath>

namespace flipside {
namespace {

constexpr float softRowUnit = Head::rowUnit;
constexpr float softHiddenUnit = 1 << Head::hiddenShift;
constexpr float softOutputUnit = Head::outputUnit;
constexpr float softRowLimit = 127 / softRowUnit;

float randomUpTo(Random& random, float limit) {
    constexpr int steps = 1000;
    return limit * static_cast<float>(random.below(2 * steps + 1) - steps) / steps;
}

} // namespace

/// Calls `visit(soft, whole, unit)` for each weight of a head. It returns the new soft value.
template <class Soft, class Whole, class Visitor>
void SoftNetwork::forEachPair(Soft& soft, Whole& whole, const Visitor& visit) {
    for (int input = 0; input < Head::width; ++input) {
        soft.bias.set(input, visit(soft.bias.at(input), whole.bias[input], softRowUnit));
        soft.direct.set(input, visit(soft.direct.at(input), whole.direct[input], softOutputUnit));
        for (int unit = 0; unit < Head::hidden; ++unit) {
            soft.toHidden[unit].set(input, visit(soft.toHidden[unit].at(input),
                                                 whole.toHidden[input / 2][unit][input % 2],
                                                 softHiddenUnit));
        }
    }
    for (int unit = 0; unit < Head::hidden; ++unit) {
        soft.hiddenBias[unit] =
            visit(soft.hiddenBias[unit], whole.hiddenBias[unit], softRowUnit * softHiddenUnit);
        soft.toOutput[unit] = visit(soft.toOutput[unit], whole.toOutput[unit], softOutputUnit);
    }
    soft.outputBias = visit(soft.outputBias, whole.outputBias[0], softRowUnit * softOutputUnit);
}

SoftNetwork::SoftNetwork(int rows, int phases, Random& random) : rows_(rows), paces_(rows, 1) {
    // The phases start alike, so that they agree on what the numbers of a row mean.
    SoftHead head{};
    for (int input = 0; input < Head::width; ++input) {
        head.bias.set(input, randomUpTo(random, 0.1F));
        head.direct.set(input, randomUpTo(random, 0.1F));
        for (Vector& weights : head.toHidden) {
            weights.set(input, randomUpTo(random, 0.45F));
        }
    }
    for (int unit = 0; unit < Head::hidden; ++unit) {
        head.hiddenBias[unit] = 0.05F;
        head.toOutput[unit] = unit % 2 == 0 ? 0.3F : -0.3F;
    }
    heads_.assign(phases, head);
}

SoftNetwork::SoftNetwork(const Weights& weights)
    : heads_(weights.heads.size()), rows_(weights.rows.size()), paces_(weights.rows.size(), 1) {
    for (std::size_t phase = 0; phase < heads_.size(); ++phase) {
        forEachPair(heads_[phase], weights.heads[phase],
                    [](float, auto whole, float unit) { return static_cast<float>(whole) / unit; });
    }
    for (std::size_t row = 0; row < paces_.size(); ++row) {
        for (int index = 0; index < Head::width; ++index) {
            rows_[row].set(index, static_cast<float>(weights.rows[row][index]) / softRowUnit);
        }
    }
}

Weights SoftNetwork::rounded() const {
    Weights weights{.rows = std::vector<Weights::Row>(paces_.size())};
    for (SoftHead head : heads_) {
        forEachPair(head, weights.heads.emplace_back(),
                    []<class Whole>(float soft, Whole& whole, float unit) {
                        whole = static_cast<Whole>(std::lround(soft * unit));
                        return soft;
                    });
    }
    for (std::size_t row = 0; row < paces_.size(); ++row) {
        for (int index = 0; index < Head::width; ++index) {
            weights.rows[row][index] =
                static_cast<std::int8_t>(std::lround(rows_[row].at(index) * softRowUnit));
        }
    }
    return weights;
}

void SoftNetwork::paceRows(const std::vector<float>& shareOfPositions) {
    constexpr float rare = 3e-4F;
    for (std::size_t row = 0; row < paces_.size(); ++row) {
        paces_[row] = 1 / std::sqrt(1 + shareOfPositions[row] / rare);
    }
}

void SoftNetwork::confine() {
    Head unused{};
    for (SoftHead& head : heads_) {
        forEachPair(head, unused, [](float soft, auto, float) {
            return std::clamp<float>(soft, -Head::weightLimit, Head::weightLimit);
        });
    }
    for (std::size_t row = 0; row < paces_.size(); ++row) {
        for (int index = 0; index < Head::width; ++index) {
            rows_[row].set(index, std::clamp(rows_[row].at(index), -softRowLimit, softRowLimit));
        }
    }
}

} // namespace flipside
