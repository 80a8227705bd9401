#include "model/study/analyst.h"

#include "model/coach/board_facts.h"
#include "model/coach/coach.h"
#include "model/coach/landmarks.h"
#include "model/coach/prover.h"
#include "model/study/praise.h"
#include "model/study/verdict.h"

#include <algorithm>
#include <utility>

namespace flipside {
namespace {

/// Without what a search adds so as to prefer sure wins and quick ones.
Score plainScore(Score score) {
    constexpr Score smallestMargin = onePiece / 2;
    return std::abs(score) > winBonus ? withoutBonus(score) / smallestMargin * smallestMargin
                                      : score;
}

} // namespace

Analyst::Analyst(const Game& game, std::stop_token stop, std::optional<int> depth,
                 std::optional<std::chrono::milliseconds> time)
    : game_(game), stop_(std::move(stop)), depth_(depth), time_(time) {}

SearchLimits Analyst::limitsFor(const GameState& state) const {
    const StudyPlan& plan = game_.facts().study;
    if (state.board().count(Piece::Empty) <= plan.solveFrom) {
        return {.depth = plan.depth, .solveFrom = plan.solveFrom};
    }
    return {.depth = depth_.value_or(time_ ? SearchLimits::maxDepth : plan.depth), .time = time_};
}

ScoredLine Analyst::search(const GameState& state, SearchRequest request) {
    request.stop = stop_;
    request.wantsLine = true;
    SearchResult result = game_.search(state, request, table_);
    return {std::move(result.line), plainScore(result.score), result.depth, result.exact};
}

ScoredLine Analyst::best(const GameState& state, std::optional<Move> except) {
    SearchRequest request{limitsFor(state)};
    for (const Move move : state.legalMoves()) {
        if (move != except) {
            request.candidates.push_back({move});
        }
    }
    return search(state, request);
}

ScoredLine Analyst::beside(const GameState& state, const ScoredLine& top, Move move) {
    SearchLimits limits = limitsFor(state);
    if (std::exchange(limits.time, std::nullopt)) {
        limits.depth = top.depth;
    }
    return search(state, {limits, {{move}}});
}

std::vector<Move> Analyst::temptingMoves(const GameState& state) {
    std::vector<Move> moves;
    for (const auto& [evaluator, depth] : {std::pair{Evaluator::Naive, 1},
                                           {Evaluator::Handcrafted, 1},
                                           {Evaluator::PieceCount, 1}}) {
        const Move move =
            search(state, {.limits = {.depth = depth}, .evaluator = evaluator}).move();
        if (std::ranges::find(moves, move) == moves.end()) {
            moves.push_back(move);
        }
    }
    return moves;
}

Hint Analyst::hint(const GameState& state) {
    Hint hint{best(state)};
    const Move move = hint.best.move();
    hint.area = quarterOf(move.square(), game_.size()) &
                (emptySquares(state.board()) | playableSquares(state));
    const auto findsIdeaAgainst = [&](const ScoredLine& other) {
        const Score least = other.exact ? 1 : smallestSlip(game_) / 2;
        if (hint.best.score - other.score >= least) {
            Explanation explanation = explain(game_, state, other, hint.best, stop_);
            if (explanation.idea || !hint.explanation) {
                hint.explanation = std::move(explanation);
            }
        }
        return hint.explanation && hint.explanation->idea;
    };
    if (state.legalMoves().size() > 1 &&
        std::ranges::none_of(temptingMoves(state), [&](Move tempting) {
            return tempting != move && findsIdeaAgainst(beside(state, hint.best, tempting));
        })) {
        findsIdeaAgainst(best(state, move));
    }
    return hint;
}

Remark Analyst::remark(const GameState& state, const Appraisal& appraisal) {
    if (!appraisal.better) {
        return praise(state, appraisal.played);
    }
    if (!state.isLegal(appraisal.better->move())) {
        return {};
    }
    return {explain(game_, state, appraisal.played, *appraisal.better, stop_)};
}

Remark Analyst::praise(const GameState& state, const ScoredLine& played) {
    // A quick search spares the deep one for most moves.
    constexpr double leastWorth = 2;
    const std::vector<Move> tempting = temptingMoves(state);
    const double least = game_.facts().countsPieces ? leastWorth : 0;
    if (state.legalMoves().size() <= 2 || std::ranges::count(tempting, played.move()) > 0 ||
        Prover(game_, stop_).worthOf(state, played.move().square()).value_or(0) <= least) {
        return {};
    }
    const Appraisal runnerUp{best(state, played.move()), played};
    if (verdictByChances(game_, state, runnerUp) < Verdict::Mistake) {
        return {};
    }
    const Explanation explanation = explain(game_, state, runnerUp.played, played, stop_);
    const auto praise = praiseFor(game_, state, runnerUp, explanation);
    return praise ? Remark{explanation, praise} : Remark{};
}

Appraisal Analyst::appraise(const GameState& state, Move played) {
    ScoredLine top = best(state);
    if (top.move() == played) {
        return {std::move(top)};
    }
    Appraisal appraisal{beside(state, top, played)};
    if (top.score > appraisal.played.score) {
        appraisal.better = std::move(top);
    }
    return appraisal;
}

void Analyst::analyse(const GameState& state, std::chrono::milliseconds effort,
                      const std::function<void(const Scores&)>& report) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds reportInterval{150};
    const StudyPlan& plan = game_.facts().study;
    const auto start = Clock::now();
    auto lastReport = start;
    Scores scores;
    for (const Move move : state.legalMoves()) {
        scores.push_back({{move}});
    }
    const auto publish = [&] {
        Scores sorted = scores;
        std::ranges::sort(
            sorted, {}, [](const ScoredLine& line) { return std::pair(-line.score, line.move()); });
        report(sorted);
        lastReport = Clock::now();
        return sorted;
    };

    for (int depth = 1; depth <= SearchLimits::maxDepth; ++depth) {
        // The plan tells how much further the end can be seen than the middle of the game.
        const int solveFrom = plan.solveFrom > 0 ? depth + plan.solveFrom - plan.depth : 0;
        for (ScoredLine& line : scores) {
            if (!line.exact) {
                line = search(state, {.limits = {.depth = depth, .solveFrom = solveFrom},
                                      .candidates = {{line.move()}},
                                      .reusesTable = true});
            }
            if (stop_.stop_requested()) {
                return;
            }
            if (depth > 1 && Clock::now() - lastReport > reportInterval) {
                publish();
            }
        }
        scores = publish();
        if (std::ranges::all_of(scores, &ScoredLine::exact) || Clock::now() - start > effort) {
            return;
        }
    }
}

} // namespace flipside
