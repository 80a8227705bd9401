#include "controller/core/play/match.h"
#include "model/search/hash_table.h"
#include "model/strategies/level.h"
#include "model/strategies/strategy.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <cmath>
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
        for (const PlayerSpec& opponent : Roster::all()) {
            const auto strategy = Roster::strategyOf(*game, drawPlayer(opponent, random));
            for (const StatePtr& state : randomGame(*game, random)) {
                QVERIFY(state->isOver() || state->isLegal(strategy->chooseMove(
                                               *state, {random, table_, stop.get_token()})));
            }
        }
    }

    void aSeedRepeatsAGame() {
        QCOMPARE(lineOf(playOut(PlayerSpec::level(6), PlayerSpec::level(3), 7)),
                 lineOf(playOut(PlayerSpec::level(6), PlayerSpec::level(3), 7)));
    }

    void gamesVaryAtEveryLevel() {
        for (int level = 1; level <= levelCount; ++level) {
            const auto opponent = PlayerSpec::level(level);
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
                    playOut(PlayerSpec::level(level), PlayerSpec::level(level + 2), seed);
                wins += game.state().outcome()->winner == Side::White ? 1 : 0;
            }
            QVERIFY2(wins >= 14,
                     qPrintable(QString("%1 of 20 against level %2").arg(wins).arg(level)));
        }
    }

    void onlyTheTopLevelHasAClockOrThreads() {
        for (const char* id : {"reversi", "ywf"}) {
            for (int level = 1; level < levelCount; ++level) {
                const SearchLimits limits =
                    limited(findGame(id)->level(level), {.threads = 4}).limits;
                QVERIFY(!limits.time && limits.threads == 1);
            }
        }
        QCOMPARE(limited(topLevel(), {}).limits.threads, coreCount());
        QCOMPARE(limited(topLevel(), {.threads = 3}).limits.threads, 3);
        QCOMPARE(limited(topLevel(), {.depth = 5}).limits.threads, 1);
    }

    /// Few games, so the bounds are loose; `./run bench levels` measures the steps properly.
    void theRatingsAreAboutTrue() {
        for (const auto& [id, highest] : {std::pair("reversi", 8), {"ywf", 6}}) {
            const Game& game = *findGame(id);
            int below = 0;
            for (int level = 1; level <= highest; ++level) {
                const auto lower = level == 1 ? character("random") : PlayerSpec::level(level - 1);
                Match match(game, {PlayerSpec::level(level)}, {lower}, {}, 1);
                while (match.score().games() < 120) {
                    match.playGame();
                }
                const int rating = *game.level(level).rating;
                const double expected =
                    1 / (1 + std::pow(10, (std::exchange(below, rating) - rating) / 400.0));
                QVERIFY2(
                    std::abs(match.score().share() - expected) < 0.12,
                    qPrintable(
                        QString("%1, level %2: %3").arg(id).arg(level).arg(match.score().share())));
            }
        }
    }

    void noLevelDragsYwfOut() {
        const Game& game = *findGame("ywf");
        const PerSide<std::unique_ptr<Strategy>> levels{
            Roster::strategyOf(game, PlayerSpec::level(10), {.depth = 1}),
            Roster::strategyOf(game, PlayerSpec::level(9))};
        Random random(1);
        int chances = 0;
        for (int round = 0; round < 60; ++round) {
            for (StatePtr state = game.start(); !state->isOver();) {
                const Board board = state->board();
                const auto places = [&](Move move) {
                    return !move.isPass() && board[move.square()] == Piece::Empty;
                };
                const Move move = levels[board.sideToMove]->chooseMove(*state, {random, table_});
                const bool isBeaten = board.count(pieceOf(board.sideToMove)) + 10 <
                                      board.count(pieceOf(other(board.sideToMove)));
                // Only the top level may wait for a better moment, and only while it has hope.
                if ((isBeaten || board.sideToMove == Side::White) &&
                    state->movesSincePlacing() >= 12 &&
                    std::ranges::any_of(state->legalMoves(), places)) {
                    QVERIFY(places(move));
                    ++chances;
                }
                state = state->after(move);
            }
        }
        QVERIFY(chances > 3);
    }

    void greedyGainsTheMost() {
        forEachChoice(character("greedy"), [](const GameState& state, Move move) {
            return state.after(move)->board().count(pieceOf(state.sideToMove()));
        });
    }

    void theDefenderShutsCornersThenLeavesTheLeast() {
        forEachChoice(character("defender"), [](const GameState& state, Move move) {
            const StatePtr next = state.after(move);
            const int last = state.board().size - 1;
            int corners = 0;
            int most = 0;
            for (const Move reply : next->legalMoves()) {
                if (reply.isPass()) {
                    continue;
                }
                corners +=
                    reply.square().column % last == 0 && reply.square().row % last == 0 ? 1 : 0;
                most = std::max(most, static_cast<int>(next->play(reply).changes.size()));
            }
            return std::pair(-corners, -most);
        });
    }

    void theSurpriseIsACharacterOrAnEasyLevel() {
        Random random(1);
        std::set<std::string> drawn;
        for (int game = 0; game < 200; ++game) {
            drawn.insert(drawSeats({.opponent = character("surprise")}, random).white->id);
        }
        const std::set<std::string> pool{"1", "2",      "3",      "4",        "5",
                                         "6", "random", "greedy", "defender", "counter"};
        QCOMPARE(drawn, pool);
    }

private:
    /// Checks that an opponent always takes a move of the highest merit.
    template <class Merit>
    void forEachChoice(const PlayerSpec& opponent, const Merit& merit) {
        Random random(2);
        for (const char* id : {"reversi", "reversi10", "ywf"}) {
            const auto strategy = Roster::strategyOf(*findGame(id), opponent);
            for (const StatePtr& state : randomGame(*findGame(id), random)) {
                if (state->isOver()) {
                    continue;
                }
                const auto chosen = merit(*state, strategy->chooseMove(*state, {random, table_}));
                for (const Move move : state->legalMoves()) {
                    QVERIFY(merit(*state, move) <= chosen);
                }
            }
        }
    }
    Session playOut(const PlayerSpec& black, const PlayerSpec& white, std::uint64_t seed,
                    const ThinkingLimits& limits = {}) {
        Session session(defaultGame(), {black, white});
        Random random(seed);
        while (session.turn() != Turn::Over) {
            const auto strategy = Roster::strategyOf(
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
