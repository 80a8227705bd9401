#include "model/library/player_report.h"

#include <cmath>
#include <map>

namespace flipside {
namespace {

using Performances = std::vector<const Performance*>;

void addGame(ReportFigure& figure, const Performance& game, std::optional<Phase> only = {}) {
    Score lost = 0;
    for (const Phase phase : allPhases) {
        lost += phase == only.value_or(phase) ? game.lost[phase] : 0;
    }
    figure.lost.add(static_cast<double>(lost) / onePiece);
    if (game.accuracy && !only) {
        figure.accuracy.add(*game.accuracy);
    }
    for (const Performance::Error& error : game.errors) {
        if (error.isOwn && error.phase == only.value_or(error.phase)) {
            figure.errors.add({game.id, error.move, error.loss});
        }
    }
}

void addError(PlayerReport& report, GameId game, const Performance::Error& error) {
    const MoveSet::Place place{game, error.move, error.loss};
    PlayerReport::Answers& answers = error.isOwn ? report.ownMistakes : report.opponentsMistakes;
    if (error.answer == Performance::Answer::Punished) {
        answers.punished.add(place);
    } else if (error.answer == Performance::Answer::Missed) {
        answers.missed.add(
            error.isOwn ? place : MoveSet::Place{game, error.answeringMove, error.givenBack});
    }
    if (error.isOwn && error.isMistake) {
        report.mistakes.add(place);
    }
    if (error.isOwn && error.idea) {
        auto cause = std::ranges::find(report.ideas, *error.idea, &PlayerReport::Cause::idea);
        if (cause == report.ideas.end()) {
            cause = report.ideas.insert(cause, {*error.idea});
        }
        cause->errors.add(place);
    }
}

std::vector<PlayerReport::Run> runsOf(const Performances& games) {
    // Single games jump about, so they are joined as soon as there are enough for a curve.
    constexpr int fewestRuns = 4;
    const int total = static_cast<int>(games.size());
    const int full = total / fewestForFigure;
    const int count = full < fewestRuns ? total : std::min(full, PlayerReport::mostRuns);
    std::vector<PlayerReport::Run> runs(count);
    for (int index = 0; index < total; ++index) {
        PlayerReport::Run& run = runs[std::int64_t{index} * count / total];
        if (run.games() == 0) {
            run.firstGame = index + 1;
            run.firstDate = games[index]->date;
        }
        run.lastDate = games[index]->date;
        addGame(run, *games[index]);
    }
    return runs;
}

/// A file may list its games by event or by player, so its order alone shows no trend.
void addHalves(PlayerReport& report, Performances games) {
    std::erase_if(games,
                  [](const Performance* game) { return game->date.empty() || !game->accuracy; });
    report.spansDates = !games.empty() && games.front()->date != games.back()->date;
    for (std::size_t index = 0; report.spansDates && index < games.size(); ++index) {
        (index < games.size() / 2 ? report.earlier : report.later).add(*games[index]->accuracy);
    }
}

std::vector<PlayerReport::Opening> openingsOf(const Performances& games) {
    std::map<std::string_view, int> counts;
    for (const Performance* game : games) {
        ++counts[game->opening];
    }
    counts.erase("");
    std::vector<std::pair<std::string_view, int>> named(counts.begin(), counts.end());
    std::ranges::stable_sort(named, std::greater(), [](const auto& one) { return one.second; });
    named.resize(std::min<std::size_t>(named.size(), PlayerReport::mostOpenings));
    if (named.empty()) {
        return {};
    }
    std::vector<PlayerReport::Opening> openings(named.size() + 1);
    for (std::size_t index = 0; index < named.size(); ++index) {
        openings[index].name = named[index].first;
    }
    for (const Performance* game : games) {
        addGame(*std::ranges::find(openings.begin(), openings.end() - 1, game->opening,
                                   &PlayerReport::Opening::name),
                *game);
    }
    if (openings.back().games() == 0) {
        openings.pop_back();
    }
    return openings;
}

} // namespace

void SampleMean::add(double value) {
    ++size_;
    sum_ += value;
    squares_ += value * value;
}

std::optional<double> SampleMean::value() const {
    return size_ > 0 ? std::optional(sum_ / size_) : std::nullopt;
}

double SampleMean::squaredError() const {
    return std::max(squares_ - sum_ * sum_ / size_, 0.0) / (size_ - 1) / size_;
}

bool SampleMean::isClearlyAbove(const SampleMean& other) const {
    // Student's t at 95% for two samples of five, and so a little cautious for larger ones.
    constexpr double standardErrors = 2.3;
    // Equal values must not differ by their rounding.
    constexpr double leastGap = 1e-6;
    return std::min(size_, other.size_) >= fewestForFigure &&
           *value() - *other.value() >
               leastGap + standardErrors * std::sqrt(squaredError() + other.squaredError());
}

void MoveSet::add(const Place& place) {
    places_.push_back(place);
    lost_ += place.loss;
}

std::vector<MoveSet::Place> MoveSet::costliestFirst() const {
    std::vector<Place> sorted = places_;
    std::ranges::stable_sort(sorted, std::greater(), &Place::loss);
    return sorted;
}

PlayerReport::Trend PlayerReport::trend() const {
    if (later.isClearlyAbove(earlier)) {
        return Trend::Rising;
    }
    return earlier.isClearlyAbove(later) ? Trend::Falling : Trend::Unclear;
}

std::optional<Phase> PlayerReport::weakestPhase() const {
    for (const Phase phase : allPhases) {
        if (!isTooFew() && std::ranges::all_of(allPhases, [&](Phase rest) {
                return rest == phase || phases[phase].lost.isClearlyAbove(phases[rest].lost);
            })) {
            return phase;
        }
    }
    return std::nullopt;
}

std::optional<Side> PlayerReport::weakerSide() const {
    for (const Side side : bothSides) {
        if (sides[side].lost.isClearlyAbove(sides[other(side)].lost)) {
            return side;
        }
    }
    return std::nullopt;
}

const PlayerReport::Cause* PlayerReport::ideaToWorkOn() const {
    const auto habit = std::ranges::find_if(
        ideas, [](const Cause& cause) { return cause.errors.count() >= fewestForFigure; });
    return isTooFew() || habit == ideas.end() ? nullptr : &*habit;
}

PlayerReport reportOn(Performances games) {
    std::ranges::sort(games, {},
                      [](const Performance* game) { return std::tie(game->date, game->id); });
    PlayerReport report{.runs = runsOf(games), .openings = openingsOf(games)};
    addHalves(report, games);
    for (const Performance* game : games) {

        addGame(report.all, *game);
        addGame(report.sides[game->side], *game);
        for (const Phase phase : allPhases) {
            addGame(report.phases[phase], *game, phase);
        }
        for (const Performance::Error& error : game->errors) {
            addError(report, game->id, error);
        }
    }
    std::ranges::sort(report.ideas, {}, [](const PlayerReport::Cause& cause) {
        return std::pair(-cause.errors.lost(), cause.idea);
    });
    return report;
}

} // namespace flipside
