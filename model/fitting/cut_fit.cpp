#include "model/fitting/cut_fit.h"

#include "model/fitting/self_play.h"
#include "model/games/reversi/engine/engine.h"
#include "model/games/reversi/feature_set.h"
#include "model/games/reversi/reversi.h"

#include <cmath>
#include <map>
#include <numbers>

namespace flipside::engine {
namespace {

/// Least squares, by the normal equations.
class Regression {
public:
    void add(const DeviationTerms& terms, double value) {
        for (std::size_t row = 0; row < count; ++row) {
            for (std::size_t column = 0; column < count; ++column) {
                sums_[row][column] += static_cast<double>(terms[row]) * terms[column];
            }
            sums_[row][count] += terms[row] * value;
        }
    }

    DeviationTerms solve() {
        for (std::size_t pivot = 0; pivot < count; ++pivot) {
            for (std::size_t row = 0; row < count; ++row) {
                const double ratio = row == pivot ? 0 : sums_[row][pivot] / sums_[pivot][pivot];
                for (std::size_t column = 0; column <= count; ++column) {
                    sums_[row][column] -= ratio * sums_[pivot][column];
                }
            }
        }
        DeviationTerms factors{};
        for (std::size_t row = 0; row < count; ++row) {
            factors[row] = static_cast<int>(std::lround(sums_[row][count] / sums_[row][row]));
        }
        return factors;
    }

private:
    static constexpr std::size_t count = std::tuple_size_v<DeviationTerms>;
    std::array<std::array<double, count + 1>, count> sums_{};
};

/// By depth. Only the deepest are selective, where a full search would take too long.
std::map<int, Score> scoresOf(const ReversiPosition<8>& position, const ReversiNetwork& network,
                              HashTable& table) {
    constexpr int deepestFull = 8;
    constexpr int deepest = 14;
    constexpr int mostToSolve = 22;
    const int empties = countBits(position.empty());
    std::map<int, Score> scores{{0, network.evaluate(position)}};
    for (int depth = 1; depth <= empties; ++depth) {
        if (depth <= deepest || (depth == empties && empties <= mostToSolve)) {
            const SearchRequest request{.limits = {.depth = depth},
                                        .isSelective = depth > deepestFull};
            scores[depth] =
                withoutBonus(search(PositionState(position), request, network, table).score);
        }
    }
    return scores;
}

void addPosition(Regression& regression, int empties, const std::map<int, Score>& scores) {
    // For a normal distribution, this turns the mean distance into the standard deviation.
    const double spread = std::sqrt(std::numbers::pi / 2);
    for (const auto& [depth, score] : scores) {
        for (const int shallow : {0, shallowDepth(depth)}) {
            if (depth >= 2) {
                regression.add(deviationTerms(empties, depth, shallow),
                               termUnit * spread * std::abs(score - scores.at(shallow)));
            }
        }
    }
}

} // namespace

DeviationTerms fitDeviation(const Weights& weights, int games, std::uint64_t seed) {
    constexpr int pliesPerSample = 7;
    constexpr int fewestEmpties = 10;
    const ReversiNetwork network(weights);
    HashTable table;
    Regression regression;
    auto position = ReversiPosition<8>::start();
    int plies = 0;
    for (const Ply& ply :
         playShard(*reversi8With(weights), {.limits = {.depth = 4}}, games, seed)) {
        const int empties = countBits(position.empty());
        if (ply.kind != Ply::Kind::Opening && position.playable() != 0 &&
            empties >= fewestEmpties && ++plies % pliesPerSample == 0) {
            addPosition(regression, empties, scoresOf(position, network, table));
        }
        position =
            ply.kind == Ply::Kind::End ? ReversiPosition<8>::start() : position.play(ply.move);
    }
    return regression.solve();
}

} // namespace flipside::engine
