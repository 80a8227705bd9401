#include "model/library/player_report.h"
#include "tests/support/registry.h"
#include "tests/support/scored_games.h"

namespace flipside::test {

class PlayerReportTest : public QObject {
    Q_OBJECT

    using Answer = Performance::Answer;

private slots:
    void aGameGivesThePlayersErrorsAndTheOpponentsMistakes() {
        // Black: a good move, an inaccuracy and a blunder. White: an inaccuracy and a blunder.
        const GameRecord record = scoredGame({{1, 1}, {3, 4}, {4, 4}, {5, 12}, {8, 20}});
        const Performance black = *performanceOf({record, {{5, Idea::XSquare}}}, Side::Black, 7);
        QCOMPARE(black.lost, (PerPhase<Score>{{17 * onePiece, 0, 0}}));
        QCOMPARE(black.errors.size(), 3);
        QVERIFY(black.errors[0].move == 3 && black.errors[0].isOwn && !black.errors[0].isMistake);
        QVERIFY(black.errors[1].isMistake && black.errors[1].idea == Idea::XSquare);
        QVERIFY(black.errors[2].move == 8 && !black.errors[2].isOwn);
        QVERIFY(!black.opening.empty());
        QVERIFY(!performanceOf({withoutScores(record)}, Side::Black, 7));
    }

    void aMistakeIsMissedIfTheAnswerGivesHalfBack() {
        QCOMPARE(firstError(scoredGame({{4, 12}})).answer, Answer::Punished);
        QCOMPARE(firstError(scoredGame({{4, 12}, {5, 5}})).answer, Answer::Punished);
        QCOMPARE(firstError(scoredGame({{4, 12}, {5, 6}})).answer, Answer::Missed);
        QCOMPARE(firstError(scoredGame({{4, 12}, {7, 12}})).answer, Answer::Punished);
        QCOMPARE(firstError(scoredGame({{10, 12}})).answer, Answer::None);
        // Less than half of the discs, but more than half of the chances.
        QCOMPARE(firstError(scoredGame({{4, 50}, {5, 24}}, {}, tenMovesOfTiger, -38)).answer,
                 Answer::Missed);
    }

    void theAnswerComesAfterAnyPass() {
        const QString moves = QString(blackMustPass) + " e3 d2";
        const Performance::Error error = firstError(scoredGame({{8, 12}, {10, 12}}, {}, moves));
        QCOMPARE(error.answeringMove, 10);
        QCOMPARE(error.answer, Answer::Missed);
    }

    void onlyTheSortableStartOfADateIsKept() {
        for (const auto& [given, kept] : {std::pair{"2026-01-31 12:00", "2026-01-31"},
                                          {"2026-01-??", "2026-01"},
                                          {"1985", "1985"},
                                          {"<b>May</b>", ""}}) {
            QCOMPARE(performanceOf({scoredGame({}, {.date = given})}, Side::Black, 1)->date, kept);
        }
    }

    void figuresAreMeansAndLeadToTheirMovesCostliestFirst() {
        const PlayerReport report = reportOf(
            {*performanceOf({scoredGame({{3, 4}, {5, 12}}), {{3, Idea::Greed}, {5, Idea::XSquare}}},
                            Side::Black, 1),
             *performanceOf({scoredGame({{3, 10}, {4, 6}}), {{3, Idea::Wedge}, {4, Idea::Greed}}},
                            Side::White, 2)});
        QCOMPARE(report.all.lost.value(), 11);
        QCOMPARE(report.phases[Phase::Opening].lost.value(), 11);
        QCOMPARE(report.phases[Phase::Endgame].errors.count(), 0);
        QCOMPARE(report.sides.black.lost.value(), 16);
        QCOMPARE(report.sides.white.lost.value(), 6);
        QCOMPARE(placesIn(report.all.errors), "1:5 2:4 1:3");
        QCOMPARE(report.ideas.size(), 2);
        QVERIFY(report.ideas[0].idea == Idea::XSquare && report.ideas[1].errors.lost() == 10);
        QCOMPARE(placesIn(report.opponentsMistakes.missed), "2:4");
        QCOMPARE(report.opponentsMistakes.missed.lost(), 6);
        QCOMPARE(placesIn(report.ownMistakes.punished), "1:5 2:4");
    }

    void runsFollowTheDatesAndHoldEveryGameOnce() {
        for (const auto& [count, runs] :
             {std::pair{0, 0}, {1, 1}, {19, 19}, {20, 4}, {57, 11}, {5003, 20}}) {
            std::vector<Performance> games;
            games.reserve(count);
            for (int index = 0; index < count; ++index) {
                games.push_back({.date = std::to_string(9000 - index), .accuracy = 0.5});
            }
            const PlayerReport report = reportOf(games);
            QCOMPARE(report.runs.size(), runs);
            int next = 1;
            for (const PlayerReport::Run& run : report.runs) {
                QCOMPARE(run.firstGame, next);
                QCOMPARE(run.firstDate, std::to_string(9000 - count + next));
                QCOMPARE(run.isTooFew(), count < 20);
                next += run.games();
            }
            QCOMPARE(next, count + 1);
        }
    }

    void rareAndUnnamedOpeningsShareTheLastBar() {
        std::vector<Performance> games;
        for (const char* name : {"", "", "", "a", "b", "c", "d", "e", "f", "g", "h", "h"}) {
            games.push_back({.opening = name});
        }
        const PlayerReport report = reportOf(games);
        QCOMPARE(report.openings.size(), PlayerReport::mostOpenings + 1);
        QVERIFY(report.openings.front().name == "h" && report.openings.front().games() == 2);
        QVERIFY(report.openings.back().name.empty() && report.openings.back().games() == 4);
    }

    void conclusionsNeedEnoughGames() {
        const PlayerReport few = reportOf(improving(fewestForReport - 1));
        QVERIFY(few.isTooFew() && !few.weakestPhase() && !few.weakerSide() && !few.ideaToWorkOn());
        QCOMPARE(few.trend(), PlayerReport::Trend::Unclear);

        const PlayerReport enough = reportOf(improving(fewestForReport));
        QVERIFY(!enough.isTooFew());
        QCOMPARE(enough.trend(), PlayerReport::Trend::Rising);
        QCOMPARE(enough.weakestPhase(), Phase::Endgame);
        QCOMPARE(enough.weakerSide(), Side::White);
        // One disaster costs more, but is no habit.
        QCOMPARE(enough.ideas.front().idea, Idea::Wedge);
        QCOMPARE(enough.ideaToWorkOn()->idea, Idea::Parity);
    }

    void withoutDatesThereIsNoTrend() {
        for (const char* date : {"", "1985"}) {
            std::vector<Performance> games = improving(20);
            for (Performance& game : games) {
                game.date = date;
            }
            QCOMPARE(reportOf(games).trend(), PlayerReport::Trend::Unclear);
        }
    }

    void chanceSeldomPassesForATrend() {
        Random random(1);
        int trends = 0;
        for (int player = 0; player < 1000; ++player) {
            std::vector<Performance> games;
            games.reserve(fewestForReport);
            for (GameId id = 0; id < fewestForReport; ++id) {
                games.push_back({.id = id,
                                 .date = std::to_string(2000 + id),
                                 .accuracy = random.below(100) / 100.0});
            }
            trends += reportOf(games).trend() == PlayerReport::Trend::Unclear ? 0 : 1;
        }
        QVERIFY2(trends < 80, qPrintable(QString::number(trends)));
    }

private:
    static Performance::Error firstError(const GameRecord& record) {
        return performanceOf({record}, Side::Black, 1).value().errors.at(0);
    }

    static PlayerReport reportOf(const std::vector<Performance>& games) {
        std::vector<const Performance*> all(games.size());
        std::ranges::transform(games, all.begin(), [](const Performance& game) { return &game; });
        return reportOn(all);
    }

    static QString placesIn(const MoveSet& moves) {
        QStringList places;
        for (const MoveSet::Place& place : moves.costliestFirst()) {
            places << QString("%1:%2").arg(place.game).arg(place.move);
        }
        return places.join(' ');
    }

    static std::vector<Performance> improving(GameId count) {
        std::vector<Performance> games;
        for (GameId id = 0; id < count; ++id) {
            const Side side = bothSides[id % 2];
            games.push_back({.id = id,
                             .side = side,
                             .date = std::to_string(2000 + id),
                             .accuracy = 0.5 + 0.04 * id,
                             .lost = {{100, 200, side == Side::White ? 2000 : 1000}},
                             .errors = {{.loss = 400, .idea = Idea::Parity}}});
        }
        games.front().errors.push_back({.loss = 6000, .idea = Idea::Wedge});
        return games;
    }
};

FLIPSIDE_TEST(PlayerReportTest);

} // namespace flipside::test

#include "player_report_test.moc"
