#pragma once

#include "model/library/repertoire.h"
#include "model/study/verdict.h"

#include <memory>

namespace flipside {

class Analyst;

/// A move that a player keeps making, and that a review would mark as an error.
struct WeakSpot {
    /// It ends with that move.
    OpeningLine line;
    /// It always has a better move.
    Appraisal appraisal;
    Verdict verdict = Verdict::Inaccuracy;

    /// What it has cost them in all.
    std::int64_t weight() const { return std::int64_t{appraisal.loss()} * line.tally.games; }
    /// The start of the best play after it, up to any pass. Only its first move may be on the
    /// square of the better one, which is shown beside it.
    std::vector<Move> punishment() const;
};

/// Judges a player's habits, on one thread. Nothing that it returns after a stop may be used.
class HabitJudge {
public:
    /// The most played of a player's habits are worth judging, up to so many.
    static constexpr std::size_t mostHabits = 400;

    explicit HabitJudge(const std::stop_token& stop);
    ~HabitJudge();
    HabitJudge(const HabitJudge&) = delete;
    HabitJudge& operator=(const HabitJudge&) = delete;

    /// A quick search clears most moves. Only one as deep as a review's can find fault with one.
    std::optional<WeakSpot> judge(const OpeningLine& habit);

private:
    std::unique_ptr<Analyst> quick_;
    std::unique_ptr<Analyst> deep_;
};

/// Keeps the costliest first. Returns the place that it gets.
int insertByWeight(std::vector<WeakSpot>& spots, WeakSpot spot);

} // namespace flipside
