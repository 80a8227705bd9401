#include "model/library/weak_spots.h"

#include "model/games/reversi/reversi.h"
#include "model/study/analyst.h"

#include <algorithm>

namespace flipside {
namespace {

constexpr int screeningDepth = 10;

} // namespace

std::vector<Move> WeakSpot::punishment() const {
    constexpr std::size_t longest = 3;
    const std::vector<Move>& expected = appraisal.played.moves;
    std::vector<Move> moves(expected.begin() + 1, std::ranges::find(expected, Move::pass()));
    moves.resize(std::min(moves.size(), longest));
    if (!moves.empty()) {
        moves.erase(std::find(moves.begin() + 1, moves.end(), appraisal.best().move()),
                    moves.end());
    }
    return moves;
}

HabitJudge::HabitJudge(const std::stop_token& stop)
    : quick_(std::make_unique<Analyst>(reversi8(), stop, screeningDepth)),
      deep_(std::make_unique<Analyst>(reversi8(), stop)) {}

HabitJudge::~HabitJudge() = default;

std::optional<WeakSpot> HabitJudge::judge(const OpeningLine& habit) {
    const Move played = habit.moves.back();
    if (quick_->appraise(*habit.before, played).loss() < smallestSlip(reversi8()) / 3) {
        return std::nullopt;
    }
    Appraisal appraisal = deep_->appraise(*habit.before, played);
    const Verdict verdict = verdictOn(reversi8(), *habit.before, appraisal);
    if (isSound(verdict)) {
        return std::nullopt;
    }
    return WeakSpot{habit, std::move(appraisal), verdict};
}

int insertByWeight(std::vector<WeakSpot>& spots, WeakSpot spot) {
    const auto place =
        std::ranges::upper_bound(spots, spot.weight(), std::greater(), &WeakSpot::weight);
    const auto index = static_cast<int>(place - spots.begin());
    spots.insert(place, std::move(spot));
    return index;
}

} // namespace flipside
