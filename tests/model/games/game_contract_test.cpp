#include "tests/support/games.h"
#include "tests/support/registry.h"

namespace flipside::test {

/// What the window and the terminal rely on, for every entry in the list of games.
class GameContractTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { addRowPerGame(); }

    void isFoundByItsId() {
        QFETCH_GLOBAL(const Game*, game);
        QCOMPARE(findGame(game->id()), game);
        QCOMPARE(game->start()->sideToMove(), Side::Black);
    }

    void changesLeadFromOneBoardToTheNext() {
        for (const StatePtr& state : someStates()) {
            for (const Move move : state->legalMoves()) {
                const Transition transition = state->play(move);
                Board board = state->board();
                for (const PieceChange& change : transition.changes) {
                    QCOMPARE(board[change.square], change.from);
                    board[change.square] = change.to;
                }
                QCOMPARE(board.pieces, transition.next->board().pieces);
                QCOMPARE(transition.next->sideToMove(), other(state->sideToMove()));
                QCOMPARE(transition.changes.empty(), move.isPass());
            }
        }
    }

    void passesOnlyWhenThereIsNothingElse() {
        QFETCH_GLOBAL(const Game*, game);
        for (const StatePtr& state : someStates()) {
            if (state->isLegal(Move::pass())) {
                QVERIFY(game->facts().hasPasses);
                QCOMPARE(state->legalMoves().size(), 1);
                const StatePtr next = state->after(Move::pass());
                QVERIFY(!next->isOver() && !next->mustPass());
            }
            QCOMPARE(state->outcome().has_value(), state->isOver());
        }
    }

    void theLargerCountWins() {
        QFETCH_GLOBAL(const Game*, game);
        if (!game->facts().countsPieces) {
            QSKIP("pieces are not counted in this game");
        }
        for (const StatePtr& state : someStates()) {
            const int lead =
                state->board().count(Piece::Black) - state->board().count(Piece::White);
            if (state->isOver() && lead != 0) {
                QCOMPARE(state->outcome()->winner, lead > 0 ? Side::Black : Side::White);
            }
        }
    }

    void anyBoardCanBeSetUp() {
        QFETCH_GLOBAL(const Game*, game);
        for (const StatePtr& state : someStates()) {
            const StatePtr copy = game->setUp(state->board());
            QCOMPARE(copy->board(), state->board());
            for (const Move move : state->legalMoves()) {
                QVERIFY(move.isPass() || copy->isLegal(move));
            }
        }
    }

    void perftCountsWhatTheStatesOffer() {
        QFETCH_GLOBAL(const Game*, game);
        for (const StatePtr& state : someStates()) {
            std::uint64_t count = state->isOver() ? 1 : 0;
            for (const Move move : state->legalMoves()) {
                count += std::max<std::size_t>(state->after(move)->legalMoves().size(), 1);
            }
            QCOMPARE(game->perft(*state, 2), count);
        }
    }

private:
    static std::vector<StatePtr> someStates() {
        QFETCH_GLOBAL(const Game*, game);
        Random random(2);
        std::vector<StatePtr> states;
        for (int round = 0; round < 20; ++round) {
            std::ranges::copy(randomGame(*game, random), std::back_inserter(states));
        }
        return states;
    }
};

FLIPSIDE_TEST(GameContractTest);

} // namespace flipside::test

#include "game_contract_test.moc"
