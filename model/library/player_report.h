#pragma once

#include "model/library/performance.h"

namespace flipside {

/// A report draws no conclusion from fewer games.
inline constexpr int fewestForReport = 10;
/// One figure says little if it rests on fewer games, or is a share of fewer mistakes.
inline constexpr int fewestForFigure = 5;

/// The mean of some games' values, and how far it can be trusted.
class SampleMean {
public:
    void add(double value);

    int size() const { return size_; }
    /// Empty if there are no values.
    std::optional<double> value() const;
    /// By more than chance would explain, with enough values in both.
    bool isClearlyAbove(const SampleMean& other) const;

private:
    double squaredError() const;

    int size_ = 0;
    double sum_ = 0;
    double squares_ = 0;
};

/// Some moves of a library's games.
class MoveSet {
public:
    struct Place {
        GameId game = 0;
        int move = 0;
        Score loss = 0;
    };

    void add(const Place& place);

    int count() const { return static_cast<int>(places_.size()); }
    /// In pieces.
    double lost() const { return static_cast<double>(lost_) / onePiece; }
    std::vector<Place> costliestFirst() const;

private:
    std::vector<Place> places_;
    std::int64_t lost_ = 0;
};

/// How a player did in some games, or in one phase of them.
struct ReportFigure {
    /// In pieces a game, by every move.
    SampleMean lost;
    /// From 0 to 1, of the games in which the player had a choice.
    SampleMean accuracy;
    /// The player's inaccuracies and worse.
    MoveSet errors;

    int games() const { return lost.size(); }
    bool isTooFew() const { return games() < fewestForFigure; }
};

/// One player's strengths and weaknesses, over reviewed games that all have the same rules.
struct PlayerReport {
    static constexpr int mostRuns = 20;
    static constexpr int mostOpenings = 7;

    /// Games that follow one another, by date and then in the order in which they were added.
    struct Run : ReportFigure {
        /// Counted from 1.
        int firstGame = 1;
        std::string firstDate;
        std::string lastDate;
    };

    struct Opening : ReportFigure {
        /// Empty for all those that are rarer, or have no name.
        std::string_view name;
    };

    struct Cause {
        Idea idea = Idea::Greed;
        MoveSet errors;
    };

    struct Answers {
        MoveSet punished;
        MoveSet missed;

        int count() const { return punished.count() + missed.count(); }
        bool isTooFew() const { return count() < fewestForFigure; }
    };

    enum class Trend : std::uint8_t { Unclear, Rising, Falling };

    ReportFigure all;
    /// Those of the player's errors that are more than inaccuracies.
    MoveSet mistakes;
    std::vector<Run> runs;
    /// Whether the dates do anything to put the games in order. If so, these are the accuracy of
    /// the first half of the dated games, and of the second.
    bool spansDates = false;
    SampleMean earlier;
    SampleMean later;
    PerPhase<ReportFigure> phases;
    PerSide<ReportFigure> sides;
    /// The most played first.
    std::vector<Opening> openings;
    /// The costliest first.
    std::vector<Cause> ideas;
    /// Of a mistake that the player missed, the place is the player's answer.
    Answers opponentsMistakes;
    Answers ownMistakes;

    bool isTooFew() const { return all.games() < fewestForReport; }
    Trend trend() const;
    /// Each of these is empty unless the games bear it out.
    std::optional<Phase> weakestPhase() const;
    std::optional<Side> weakerSide() const;
    const Cause* ideaToWorkOn() const;
};

PlayerReport reportOn(std::vector<const Performance*> games);

} // namespace flipside
