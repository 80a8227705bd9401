#include "model/players/strategy.h"
#include "model/search/hash_table.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <set>

namespace flipside::test {

class StrategyTest : public QObject {
    Q_OBJECT

private slots:
    void everyOpponentMovesLegallyEvenIfStoppedAtOnce_data() { addRowPerGame(); }

    void everyOpponentMovesLegallyEvenIfStoppedAtOnce() {
        QFETCH(const Game*, game);
        const std::stop_source stop;
        stop.request_stop();
        Random random(1);
        for (const Opponent opponent : allOpponents()) {
            const auto strategy = makeStrategy(*game, opponent);
            for (const StatePtr& state : randomGame(*game, random)) {
                QVERIFY(state->isOver() || state->isLegal(strategy->chooseMove(
                                               *state, {random, table_, stop.get_token()})));
            }
        }
    }

    void aSeedRepeatsAGame() {
        QCOMPARE(lineOf(playOut(Opponent::Level6, Opponent::Level3, 7)),
                 lineOf(playOut(Opponent::Level6, Opponent::Level3, 7)));
    }

    void gamesVaryAtEveryLevel() {
        for (const Opponent opponent : allOpponents()) {
            std::set<QString> lines;
            for (int seed = 0; seed < 6; ++seed) {
                lines.insert(lineOf(playOut(opponent, opponent, seed, {.depth = 3})));
            }
            QCOMPARE(lines.size(), 6);
        }
    }

    void higherLevelsBeatLowerOnes() {
        for (const int level : {1, 3, 5}) {
            int wins = 0;
            for (int seed = 0; seed < 20; ++seed) {
                const Session game =
                    playOut(static_cast<Opponent>(level), static_cast<Opponent>(level + 2), seed);
                wins += game.state().outcome()->winner == Side::White ? 1 : 0;
            }
            QVERIFY2(wins >= 14,
                     qPrintable(QString("%1 of 20 against level %2").arg(wins).arg(level)));
        }
    }

private:
    Session playOut(Opponent black, Opponent white, std::uint64_t seed,
                    const ThinkingLimits& limits = {}) {
        Session session(defaultGame(), {black, white});
        Random random(seed);
        while (session.turn() != Turn::Over) {
            const auto strategy = makeStrategy(
                session.game(), *session.seats()[session.state().sideToMove()], limits);
            session.play(strategy->chooseMove(session.state(), {random, table_}));
        }
        return session;
    }

    HashTable table_;
};

FLIPSIDE_TEST(StrategyTest);

} // namespace flipside::test

#include "strategy_test.moc"
