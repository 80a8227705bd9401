#include "model/games/reversi/evaluation.h"
#include "model/games/ywf/evaluation.h"
#include "model/rules/position_state.h"
#include "model/search/root_moves.h"
#include "model/strategies/strategy.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

namespace flipside::test {

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void alphaBetaEqualsMinimax() {
        compareWithMinimax<ReversiPosition<8>, ReversiEvaluation<8>>(defaultGame(), 4);
        compareWithMinimax<ReversiPosition<4>, ReversiEvaluation<4>>(*findGame("reversi4"), 9);
        compareWithMinimax<ReversiPosition<10>, ReversiEvaluation<10>>(*findGame("reversi10"), 3);
        compareWithMinimax<YwfPosition, YwfEvaluation>(*findGame("ywf"), 3);
    }

    /// With one or two squares left nearly every move is a Change, so the same position is reached
    /// by many paths that ban different things. A table of one entry can pass no score between
    /// them.
    void theHashTableRespectsTheRepetitionBan() {
        const Game& game = *findGame("ywf");
        HashTable forgetful(1);
        Random random(6);
        int compared = 0;
        for (int round = 0; round < 40; ++round) {
            for (const StatePtr& state : randomGame(game, random)) {
                if (state->isOver() || state->board().count(Piece::Empty) > 2 ||
                    state->legalMoves().size() > 6) {
                    continue;
                }
                const SearchRequest request{{.depth = 7}};
                QCOMPARE(game.search(*state, request, table_).score,
                         game.search(*state, request, forgetful).score);
                ++compared;
            }
        }
        QVERIFY(compared > 30);
    }

    void counterSeesOnlyPiecesThreeMovesDeep() {
        struct Count {
            static Score evaluate(const ReversiPosition<8>& position) {
                return position.pieceLead();
            }
        };
        const auto plainSearch = minimax<ReversiPosition<8>, Count>;
        const auto counter = Roster::strategyOf(defaultGame(), character("counter"));
        Random random(7);
        for (const StatePtr& state : randomGame(defaultGame(), random)) {
            if (state->isOver()) {
                continue;
            }
            const Move move = counter->chooseMove(*state, {random, table_});
            QCOMPARE(-plainSearch(*state->after(move), 2), plainSearch(*state, 3));
        }
    }

    void theSolverEqualsMinimax() {
        Random random(4);
        for (int round = 0; round < 30; ++round) {
            const auto states = randomGame(defaultGame(), random);
            const StatePtr& state = states[states.size() - 10];
            if (state->board().count(Piece::Empty) > 10) {
                continue;
            }
            const SearchResult result =
                defaultGame().search(*state, handcrafted({.depth = 1, .solveFrom = 10}), table_);
            const auto perfect = minimax<ReversiPosition<8>, ReversiEvaluation<8>>;
            QVERIFY(result.exact);
            QCOMPARE(result.score, perfect(*state, 30));
            QCOMPARE(-perfect(*state->after(result.move), 30), result.score);
        }
    }

    void theSolverAgreesWithTheGeneralSearch() {
        Random random(5);
        for (int round = 0; round < 10; ++round) {
            const auto states = randomGame(defaultGame(), random);
            const StatePtr& state = states[states.size() - 13];
            const SearchResult general = defaultGame().search(*state, handcrafted({}), table_);
            QVERIFY(general.exact);
            QCOMPARE(defaultGame()
                         .search(*state, handcrafted({.depth = 1, .solveFrom = 20}), table_)
                         .score,
                     general.score);
        }
    }

    void emptySquaresGoToTheWinner() {
        const StatePtr state = stateAfter(defaultGame(), QString(shortestGame).chopped(3));
        const SearchResult result = defaultGame().search(*state, handcrafted({.depth = 1}), table_);
        QCOMPARE(result.move, moveOf("f4"));
        QCOMPARE(result.score, decidedScore(64 * onePiece));
    }

    void aBiasSwaysTheChoiceButNotTheScore() {
        const StatePtr state = stateAfter(defaultGame(), "f5 d6 c3 d3");
        for (const Move favoured : state->legalMoves()) {
            SearchRequest request{{.depth = 3}};
            for (const Move move : state->legalMoves()) {
                request.candidates.push_back({move, move == favoured ? 5000 : 0});
            }
            const SearchResult result = defaultGame().search(*state, request, table_);
            QCOMPARE(result.move, favoured);
            QCOMPARE(result.score,
                     -defaultGame().search(*state->after(favoured), {{.depth = 2}}, table_).score);
        }
    }

    void aFailHighThatTheResearchRefutesIsNotChosen() {
        const SearchRequest request{.candidates = {{moveOf("f5")}, {moveOf("d3")}}};
        RootMoves moves(*defaultGame().start(), request);
        QVERIFY(moves.chooseBest(Budget(request), [](Move move, Score alpha, Score beta) {
            if (move == moveOf("f5")) {
                return 20;
            }
            return beta == alpha + 1 ? beta : -250;
        }));
        QCOMPARE(moves.best(), moveOf("f5"));
        QCOMPARE(moves.score(), 20);
    }

    void aNodeLimitIsKeptAndRepeatable() {
        const StatePtr state = stateAfter(defaultGame(), "f5 d6");
        const SearchResult first = defaultGame().search(*state, {{.nodes = 50'000}}, table_);
        const SearchResult second = defaultGame().search(*state, {{.nodes = 50'000}}, table_);
        QVERIFY(first.nodes < 52'000 && first.depth > 4 && !first.exact);
        QCOMPARE(second.nodes, first.nodes);
        QCOMPARE(second.move, first.move);
    }

private:
    static SearchRequest handcrafted(const SearchLimits& limits) {
        return {.limits = limits, .evaluator = Evaluator::Handcrafted};
    }
    template <class Position, class Eval>
    static Score minimax(const GameState& state, int depth) {
        const Position& position = dynamic_cast<const PositionState<Position>&>(state).position();
        if (state.isOver()) {
            return decidedScore(position.finalMargin());
        }
        if (depth == 0) {
            return Eval::evaluate(position);
        }
        Score best = -infiniteScore;
        for (const Move move : state.legalMoves()) {
            best = std::max(best, -minimax<Position, Eval>(*state.after(move), depth - 1));
        }
        return best;
    }

    template <class Position, class Eval>
    void compareWithMinimax(const Game& game, int depth) {
        const auto plainSearch = minimax<Position, Eval>;
        Random random(3);
        for (int round = 0; round < 2; ++round) {
            for (const StatePtr& state : randomGame(game, random)) {
                if (state->isOver()) {
                    continue;
                }
                const SearchResult result =
                    game.search(*state, handcrafted({.depth = depth}), table_);
                QCOMPARE(result.score, plainSearch(*state, depth));
                QCOMPARE(-plainSearch(*state->after(result.move), depth - 1), result.score);
            }
        }
    }

    HashTable table_;
};

FLIPSIDE_TEST(SearchTest);

} // namespace flipside::test

#include "search_test.moc"
