#include "tests/support/games.h"
#include "tests/support/plain_reversi.h"
#include "tests/support/registry.h"

namespace flipside::test {

class ReversiTest : public QObject {
    Q_OBJECT

private slots:
    void perftMatchesTheReference_data() {
        QTest::addColumn<QList<quint64>>("counts");
        QTest::newRow("reversi") << QList<quint64>{4,    12,    56,     244,     1396,
                                                   8200, 55092, 390216, 3005288, 24571284};
        QTest::newRow("reversi6") << QList<quint64>{4, 12, 56, 244, 1364, 7604, 47740, 308716};
        QTest::newRow("reversi10") << QList<quint64>{4, 12, 56, 244, 1396, 8200, 55180, 392268};
    }

    void perftMatchesTheReference() {
        QFETCH(const QList<quint64>, counts);
        const Game& game = *findGame(QTest::currentDataTag());
        for (int depth = 1; depth <= counts.size(); ++depth) {
            QCOMPARE(game.perft(*game.start(), depth), counts[depth - 1]);
        }
    }

    void bitboardsAgreeWithThePlainRules_data() {
        perftMatchesTheReference_data();
        QTest::newRow("reversi4") << QList<quint64>{};
    }

    void bitboardsAgreeWithThePlainRules() {
        const Game& game = *findGame(QTest::currentDataTag());
        Random random(1);
        int passes = 0;
        for (int round = 0; round < 200; ++round) {
            for (const StatePtr& state : randomGame(game, random)) {
                QCOMPARE(state->legalMoves(), plain::reversiMoves(state->board()));
                for (const Move move : state->legalMoves()) {
                    QCOMPARE(state->after(move)->board(),
                             plain::reversiAfter(state->board(), move));
                }
                passes += state->mustPass() ? 1 : 0;
            }
        }
        QVERIFY(passes > 0);
    }

    void startsWithWhiteOnTheMainDiagonal() {
        const Board board = defaultGame().start()->board();
        const QString empty(27, '-');
        QCOMPARE(QString::fromStdString(flatString(board)), empty + "OX------XO" + empty);
        QCOMPARE(board.sideToMove, Side::Black);
    }

    void refusalsNameTheCause() {
        const StatePtr start = defaultGame().start();
        QCOMPARE(start->refusal(moveOf("d4")), Refusal::SquareTaken);
        QCOMPARE(start->refusal(moveOf("a1")), Refusal::FlanksNothing);
        QCOMPARE(start->refusal(moveOf("i1")), Refusal::OffBoard);
        QCOMPARE(start->refusal(Move::pass()), Refusal::PassNotForced);
        QCOMPARE(stateAfter(defaultGame(), blackMustPass)->refusal(moveOf("h8")),
                 Refusal::MustPass);
        QCOMPARE(stateAfter(defaultGame(), shortestGame)->refusal(moveOf("h8")), Refusal::GameOver);
    }

    void endsWhenNeitherSideCanMove() {
        const StatePtr end = stateAfter(defaultGame(), shortestGame);
        QCOMPARE(end->outcome().value().winner, Side::Black);
        QCOMPARE(end->board().count(Piece::Black), 13);
    }

    void readsOnlyWellFormedSquares() {
        QCOMPARE(parseMove("F5"), Move(Square{5, 4}));
        QCOMPARE(parseMove("j10"), Move(Square{9, 9}));
        QCOMPARE(parseMove("PASS"), Move::pass());
        for (const char* text : {"", "f", "5f", "f0", "f-1", "f5x", "f100", "ff"}) {
            QVERIFY2(!parseMove(text), text);
        }
    }
};

FLIPSIDE_TEST(ReversiTest);

} // namespace flipside::test

#include "reversi_test.moc"
