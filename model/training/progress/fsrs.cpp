#include "model/training/progress/fsrs.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace flipside {
namespace {

/// The default parameters, in the order in which the algorithm's description numbers them.
constexpr std::array fsrs{0.40255, 1.18385, 3.173,  15.69105, 7.1949, 0.5345, 1.4604,
                          0.0046,  1.54575, 0.1192, 1.01925,  1.9395, 0.11,   0.29605,
                          2.2698,  0.2315,  2.9898, 0.51655,  0.6621};

} // namespace

Memory Memory::first(Recall recall) {
    const int grade = static_cast<int>(recall);
    return {fsrs[grade - 1], std::clamp(fsrs[4] - std::exp(fsrs[5] * (grade - 1)) + 1, 1.0, 10.0)};
}

Memory Memory::after(int days, Recall recall) const {
    const int aboveGood = static_cast<int>(recall) - static_cast<int>(Recall::Good);
    const double harder = difficulty - fsrs[6] * aboveGood * (10 - difficulty) / 9;
    Memory next{.difficulty = std::clamp(std::lerp(harder, first(Recall::Easy).difficulty, fsrs[7]),
                                         1.0, 10.0)};
    if (days <= 0) {
        next.stability = stability * std::exp(fsrs[17] * (aboveGood + fsrs[18]));
        return next;
    }
    const double forgotten = 1 - 1 / std::sqrt(1 + 19.0 / 81 * days / stability);
    if (recall == Recall::Again) {
        next.stability = std::min(stability, fsrs[11] * std::pow(difficulty, -fsrs[12]) *
                                                 (std::pow(stability + 1, fsrs[13]) - 1) *
                                                 std::exp(fsrs[14] * forgotten));
        return next;
    }
    const double ease = recall == Recall::Hard ? fsrs[15] : recall == Recall::Easy ? fsrs[16] : 1;
    next.stability =
        stability * (1 + std::exp(fsrs[8]) * (11 - difficulty) * std::pow(stability, -fsrs[9]) *
                             (std::exp(fsrs[10] * forgotten) - 1) * ease);
    return next;
}

int Memory::interval() const {
    return static_cast<int>(std::lround(std::clamp(stability, 1.0, 365.0)));
}

} // namespace flipside
