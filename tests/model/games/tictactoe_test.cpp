#include "model/games/tictactoe/tictactoe.h"
#include "model/search/hash_table.h"
#include "model/strategies/strategy.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <map>
#include <set>

namespace flipside::test {

class TicTacToeTest : public QObject {
    Q_OBJECT

private slots:
    void theCountOfGamesMatchesTheReference() {
        std::map<std::optional<Side>, int> games;
        walk(
            *ticTacToe().start(), [](const GameState& state) { return state.legalMoves(); }, games);
        QCOMPARE(games[Side::Black], 131'184);
        QCOMPARE(games[Side::White], 77'904);
        QCOMPARE(games[std::nullopt], 46'080);
        QCOMPARE(ticTacToe().perft(*ticTacToe().start(), 9), 255'168);
    }

    void theTopLevelNeverLoses() {
        for (const Side computer : bothSides) {
            std::map<std::optional<Side>, int> games;
            walk(
                *ticTacToe().start(),
                [&](const GameState& state) {
                    return state.sideToMove() == computer ? choices(PlayerSpec::level(10), state)
                                                          : state.legalMoves();
                },
                games);
            QCOMPARE(games[other(computer)], 0);
            QVERIFY(games[computer] > 0 && games[std::nullopt] > 0);
        }
    }

    void theWinningLineIsReported() {
        const auto line = stateAfter(ticTacToe(), "b2 b1 c1 a1 a3")->outcome().value().line;
        QCOMPARE(namesOf({line.begin(), line.end()}), "c1 b2 a3");
    }

    void noLevelThatIsCalledSolidCanBeBeaten() {
        QCOMPARE(asOffered(PlayerSpec::level(8), ticTacToe()), PlayerSpec::level(10));
    }

    void theLevelsOnOfferAllPlayDifferently() {
        std::set<QString> styles;
        std::set<PlayerSpec> offered;
        for (int number = 1; number <= levelCount; ++number) {
            const auto level = PlayerSpec::level(number);
            QString style;
            for (const char* moves : {"a1", "a1 b2 a2", "a1 b1 a2 b2"}) {
                style += namesOf(choices(level, *stateAfter(ticTacToe(), moves))) + '/';
            }
            style += namesOf(choices(level, *stateAfter(ticTacToe(), "a1 b2 c3")));
            styles.insert(style);
            offered.insert(asOffered(level, ticTacToe()));
        }
        QCOMPARE(offered.size(), styles.size());
        QVERIFY(offered.contains(PlayerSpec::level(10)) && offered.size() > 3);
    }

    void greedyMakesItsOwnLinesAndNeverBlocks() {
        QCOMPARE(namesOf(choices(character("greedy"), *stateAfter(ticTacToe(), "a1 b1 a2 b2"))),
                 "a3");
        QVERIFY(!namesOf(choices(character("greedy"), *stateAfter(ticTacToe(), "a1 b2 a2")))
                     .contains("a3"));
    }

    void theDefenderBlocksAndNeverAttacks() {
        QCOMPARE(namesOf(choices(character("defender"), *stateAfter(ticTacToe(), "a1 b1 a2 b2"))),
                 "b3");
        QVERIFY(!namesOf(choices(character("defender"), *stateAfter(ticTacToe(), "a1 b1 a2 c2")))
                     .contains("a3"));
    }

private:
    template <class MovesOf>
    static void walk(const GameState& state, const MovesOf& movesToTry,
                     std::map<std::optional<Side>, int>& games) {
        if (const auto outcome = state.outcome()) {
            ++games[outcome->winner];
            return;
        }
        for (const Move move : movesToTry(state)) {
            walk(*state.after(move), movesToTry, games);
        }
    }

    /// Every move that an opponent makes in a position, over many draws of its luck.
    std::vector<Move> choices(const PlayerSpec& opponent, const GameState& state) {
        const auto [known, isNew] = choices_.try_emplace({opponent, flatString(state.board())});
        const auto strategy = Roster::strategyOf(ticTacToe(), opponent);
        for (int draw = 0; isNew && draw < 100; ++draw) {
            known->second.insert(strategy->chooseMove(state, {random_, table_}));
        }
        return {known->second.begin(), known->second.end()};
    }

    std::map<std::pair<PlayerSpec, std::string>, std::set<Move>> choices_;
    Random random_{1};
    HashTable table_;
};

FLIPSIDE_TEST(TicTacToeTest);

} // namespace flipside::test

#include "tictactoe_test.moc"
