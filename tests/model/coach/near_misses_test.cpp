#include "controller/core/text/coach_wording.h"
#include "controller/core/text/in_english.h"
#include "model/catalog/game_list.h"
#include "model/coach/coach.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <QTest>

namespace flipside::test {

/// Positions where the lines suggest an idea, but its sentence would not be true.
class NearMissesTest : public QObject {
    Q_OBJECT

private slots:
    void theCoachDoesNotSayIt_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("worse");
        QTest::addColumn<QString>("better");
        QTest::addColumn<int>("loss");
        QTest::addColumn<QString>("untruth");
        QTest::newRow("the diagonal is only taken later")
            << "f5 d6 c5 f4 e3 c6 d3 b4 f3 g5 f6 e7 h5 h4 h3 c3 h6 g4 g3 g6 h7 e2 c4 d2"
            << "b3 b5 c2 g2 f7 f2 d8" << "f7 g2 d8 b5 c2 h2 h1" << 15 << "holds the whole diagonal";
        QTest::newRow("the corner opens after a pass")
            << "f5 d6 c5 f4 e3 c3 e6 d2 c6 f6 g5 h4 e2 f2 c4 b5 g6 b3 f3 g3 b6 d3 a5 d7 b4 g4 h5 "
               "f7 c7 c8 e7 e8 h3 a6 c2 d1 a3 h7 h2 b2 a4 g7 a7"
            << "h6 h8 g2 g1 b7 h1 f1 a8 b8 a1 b1 g8 f8 d8 pass a2 e1 c1"
            << "g2 h1 g1 f1 e1 b7 b8 a8 h6 h8 pass g8 f8 a2 a1 d8 b1 c1" << 4 << "stays shut";
        QTest::newRow("the reply gives a lost move back")
            << "f5 f4 e3 f6 d3 c5 e6 c3 c4 d6" << "b5 c6 g4 g3 g6" << "c2 b3 b4 a3 b6" << 5
            << "loses its own moves at b6 and c6";
        QTest::newRow("a defence forestalls the trap")
            << "f5 f6 e6 d6 c3 f4 e7 d7 c6 c5 d8 c7 f7 c8 b8 g8 b4 b5"
            << "g3 e8 a5 d3 c4 e3 g4 b6 a6" << "b7 a3 c4 b3 g5 b6 f8 a8 h8" << 6 << "Stoner trap";
        QTest::newRow("the corner falls along the edge")
            << "c4 c3 d3 e3 f4 d6 d2 f3 c2 b5 f2 g5 c5 e2 f1 b6 g4 d1 e1 f5 c1 h4 c6 b3 a3 b4 e6 "
               "e7 g3 a2 a1 f7 d7 c8 d8 e8 c7 g2 g6 h5 f6 b8 a4"
            << "b7 a7 a6 a5 g7 f8 g8 h8 h6 a8 b2 h7 pass g1 h1 b1 h3 h2"
            << "a5 f8 g8 b7 g7 a6 a8 a7 b2 b1 pass g1 pass h8 h6 h7 pass h1 h2 h3" << 12
            << "can win that corner";
    }

    void theCoachDoesNotSayIt() {
        QFETCH(QString, game);
        QFETCH(QString, worse);
        QFETCH(QString, better);
        QFETCH(int, loss);
        QFETCH(QString, untruth);
        const StatePtr state = stateAfter(defaultGame(), game);
        const bool isExact =
            state->board().count(Piece::Empty) <= defaultGame().facts().study.solveFrom;
        const auto line = [&](const QString& moves, int score) {
            return ScoredLine{movesOf(moves), score * onePiece, SearchLimits::maxDepth, isExact};
        };
        const InEnglish english;
        const QString sentence = CoachWording::sentence(
            defaultGame(), explain(defaultGame(), *state, line(worse, 0), line(better, loss)));
        QVERIFY2(!sentence.contains(untruth), qPrintable(sentence));
    }
};

FLIPSIDE_TEST(NearMissesTest);

} // namespace flipside::test

#include "near_misses_test.moc"
