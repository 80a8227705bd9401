#include "model/games/reversi/reversi.h"
#include "model/library/weak_spots.h"
#include "model/records/game_record.h"
#include "model/study/analyst.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <QTest>

namespace flipside::test {

class RepertoireTest : public QObject {
    Q_OBJECT

private slots:
    void turnedGamesAreOneLineThatBeginsWithF5() {
        const Repertoire white =
            repertoireOf(Side::White, {"f5 d6", "c4 e3", "d3 c5", "e6 f4", "d3 c3"});
        const auto first = white.after(white.start());
        QCOMPARE(described(first), "f5 5/5");
        QCOMPARE(described(white.after(first.front())), "f5 d6 4/5, f5 f6 1/5");
        QCOMPARE(white.mainLine(10).name, "Perpendicular");
        QCOMPARE(white.gamesOf(white.after(first.front()).back()), std::vector<GameId>{5});
    }

    void resultsAreTheOpponentsWhoeverMoves() {
        const Repertoire white = repertoireOf(Side::White, {"f5 d6", "f5 d6"});
        const GameTally twoWins{.games = 2, .wins = 2};
        const OpeningLine yours = white.after(white.start()).front();
        QCOMPARE(white.start().tally, twoWins);
        QCOMPARE(yours.tally, twoWins);
        QCOMPARE(white.after(yours).front().tally, twoWins);
        QCOMPARE(repertoireOf(Side::Black, {"f5 d6"}).start().tally.losses, 1);
    }

    void aHabitIsFoundAcrossATranspositionAndATurn() {
        const Repertoire white = repertoireOf(
            Side::White, {"c4 e3 f5 e6 f6 c5", "f5 d6 c3 d3 c4 f4", "f5 d6 c3 d3 c4 b3"});
        const auto habits = white.habits(10);
        QCOMPARE(described(habits), "f5 d6 3/3, f5 d6 c3 d3 2/2, f5 d6 c4 d3 c3 f4 2/3");
        QCOMPARE(white.gamesOf(habits.back()), (std::vector<GameId>{1, 2}));
        QCOMPARE(habits.back().name, "Tiger");
        QCOMPARE(described(white.habits(1)), "f5 d6 3/3");
    }

    void theFirstMoveAndTheOtherSidesAreNoHabits() {
        QCOMPARE(described(repertoireOf(Side::Black, {"f5 d6 c3", "f5 d6 c5"}).habits(10)), "");
    }

    void theTreeGoesOnThroughAPass() {
        const QString moves = QString(blackMustPass) + " pass e3";
        const Repertoire white = repertoireOf(Side::White, {moves, moves});
        const OpeningLine line = white.mainLine(20);
        QCOMPARE(line.moveNumber(), 9);
        QVERIFY(isAlike(line.state->board(), stateAfter(reversi8(), moves)->board()));
        QCOMPARE(white.gamesOf(line).size(), 2U);
        QCOMPARE(white.habits(10).back().moves, line.moves);
    }

    void movesAreDrawnAsOftenAsTheyWerePlayed() {
        const std::vector<Continuation> played{{{.games = 6}, movesOf("d6")},
                                               {{.games = 3}, movesOf("f6")},
                                               {{.games = 1}, movesOf("f4")}};
        Random random(1);
        std::map<Move, int> drawn;
        for (int draw = 0; draw < 10'000; ++draw) {
            ++drawn[usualMove(drawByFrequency(played, random))];
        }
        for (const Continuation& one : played) {
            QVERIFY(std::abs(drawn[one.moves.front()] - 1000 * one.games) < 150);
        }
    }

    void onlyWhatAReviewConfirmsIsAWeakSpot() {
        const auto habits =
            repertoireOf(Side::White, {"f5 d6", "f5 d6 c5 b6", "f5 d6 c5 b6"}).habits(10);
        QCOMPARE(described(habits), "f5 d6 3/3, f5 d6 c5 b6 2/2");
        HabitJudge judge({});
        QVERIFY(!judge.judge(habits.front()));
        const auto spot = judge.judge(habits.back());
        QVERIFY(spot);
        const Appraisal reviewed =
            Analyst(reversi8(), {}).appraise(*spot->line.before, moveOf("b6"));
        QCOMPARE(spot->appraisal.loss(), reviewed.loss());
        QCOMPARE(spot->punishment().front(), reviewed.played.moves[1]);
    }

    void thePunishmentLeavesTheBetterMoveInSight() {
        const auto punishment = [](const char* expected) {
            return namesOf(WeakSpot{.appraisal = {{movesOf(expected)}, ScoredLine{movesOf("e7")}}}
                               .punishment());
        };
        QCOMPARE(punishment("c4 f4 g5 f7 e7"), "f4 g5 f7");
        QCOMPARE(punishment("c4 f4 e7 f7"), "f4");
        QCOMPARE(punishment("c4 e7 f4 f7"), "e7 f4 f7");
        QCOMPARE(punishment("c4 f4 pass f7"), "f4");
    }

    void weakSpotsAreRankedByLossTimesGames() {
        const auto spot = [](int discs, int games) {
            return WeakSpot{{.tally = {.games = games}},
                            {{}, ScoredLine{.score = discs * onePiece}}};
        };
        std::vector<WeakSpot> spots;
        QCOMPARE(insertByWeight(spots, spot(10, 2)), 0);
        QCOMPARE(insertByWeight(spots, spot(4, 6)), 0);
        QCOMPARE(insertByWeight(spots, spot(7, 3)), 1);
    }

private:
    /// White wins them all.
    static Repertoire repertoireOf(Side side, const QStringList& games) {
        Repertoire repertoire(side);
        for (GameId id = 0; const QString& moves : games) {
            const std::string packed = packLine({.game = &reversi8(), .moves = movesOf(moves)});
            std::string_view bytes = packed;
            repertoire.add({.id = ++id, .ending = Ending::WhiteWon}, PackedLine::take(bytes));
        }
        return repertoire;
    }

    static QString described(const std::vector<OpeningLine>& lines) {
        QStringList texts;
        for (const OpeningLine& line : lines) {
            texts << QString("%1 %2/%3")
                         .arg(namesOf(line.moves))
                         .arg(line.tally.games)
                         .arg(line.outOf);
        }
        return texts.join(", ");
    }
};

FLIPSIDE_TEST(RepertoireTest);

} // namespace flipside::test

#include "repertoire_test.moc"
