#pragma once

#include "model/library/player_report.h"

#include <QCoreApplication>

namespace flipside {

/// Puts the report on a player into words, for the window and the terminal alike.
class ReportWording {
    Q_DECLARE_TR_FUNCTIONS(ReportWording)

public:
    enum class Topic : std::uint8_t {
        Totals,
        Accuracy,
        Ideas,
        OpponentsMistakes,
        OwnMistakes,
        Phases,
        Sides,
        Openings
    };

    /// One figure. It points into the report.
    struct Row {
        enum class Merit : std::uint8_t { Neutral, Good, Bad };

        /// Stays the same while more games are added, and differs within a report.
        QString key;
        QString label;
        QString value;
        QString detail;
        /// The value, as a number.
        double amount = 0;
        const MoveSet* moves = nullptr;
        Merit merit = Merit::Bad;
        bool isTooFew = false;
        std::optional<Idea> idea;
        /// Where it stands in time, in short.
        QString moment;
    };

    struct Section {
        Topic topic = Topic::Totals;
        QString title;
        /// What the rows come to, or why there are none.
        QString finding;
        std::vector<Row> rows;
    };

    /// The report must have a game. `isOwn` says whether the reader is the player.
    ReportWording(const Game& game, const PlayerReport& report, bool isOwn)
        : game_(game), report_(report), isOwn_(isOwn) {}

    /// Those that the game's rules give a meaning to.
    std::vector<Section> sections() const;
    /// Empty if there are enough games.
    QString tooFew() const;
    QString takeawayHeading() const;
    static QString games(int count) { return tr("%Ln games", nullptr, count); }
    /// "Midgame: 14.2 (31 errors)".
    static QString line(const Row& row);

private:
    static QString decimal(double number);
    static QString percent(double share);
    static QString errors(const MoveSet& moves) { return tr("%Ln errors", nullptr, moves.count()); }
    static Row lossRow(const QString& key, const QString& label, const ReportFigure& figure);
    static Row runRow(const PlayerReport::Run& run, int index, bool showsDates);

    Section totals() const;
    Section accuracy() const;
    QString trend() const;
    Section ideas() const;
    Section answers(Topic topic) const;
    Section phases() const;
    Section sides() const;
    Section openings() const;
    bool hasDiscs() const { return !game_.facts().hasToken; }

    const Game& game_;
    const PlayerReport& report_;
    bool isOwn_;
};

} // namespace flipside
