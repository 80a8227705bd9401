#include "controller/core/play/match.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

namespace flipside::test {

class MatchTest : public QObject {
    Q_OBJECT

private slots:
    void eloFollowsFromTheScore() {
        const Elo elo = MatchScore{.wins = 75, .losses = 25}.elo().value();
        QCOMPARE(qRound(elo.difference), 191);
        QCOMPARE(qRound(elo.error), 79);
        QVERIFY(MatchScore({.wins = 50, .draws = 50}).elo()->error < elo.error);
        QVERIFY(MatchScore{.draws = 4}.elo()->error > 100);
        QVERIFY(!MatchScore{.wins = 3}.elo() && !MatchScore{.losses = 3}.elo());
    }

    void eachOpeningIsPlayedWithBothColours() {
        const GameRecord blackWinsAtOnce{.game = &defaultGame(),
                                         .moves = movesOf(QString(shortestGame).chopped(3))};
        Match match(defaultGame(), {character("counter")}, {character("counter")},
                    {blackWinsAtOnce}, 1);
        for (int game = 0; game < 5; ++game) {
            match.playGame();
        }
        QCOMPARE(match.score().wins, 3);
        QCOMPARE(match.score().losses, 2);
    }

    void aMiddleLevelBeatsRandomInEveryGame_data() { addRowPerGame(); }

    void aMiddleLevelBeatsRandomInEveryGame() {
        QFETCH(const Game*, game);
        Match match(*game, {PlayerSpec::level(6)}, {character("random")}, {}, 1);
        for (int round = 0; round < 30; ++round) {
            match.playGame();
        }
        QVERIFY2(match.score().share() > 0.65, qPrintable(QString::number(match.score().share())));
    }
};

FLIPSIDE_TEST(MatchTest);

} // namespace flipside::test

#include "match_test.moc"
