#include "controller/core/text/coach_wording.h"
#include "controller/core/text/in_english.h"
#include "model/catalog/game_list.h"
#include "model/coach/causes.h"
#include "model/coach/coach.h"
#include "tests/model/coach/idea_examples.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <QTest>

namespace flipside::test {

class IdeasTest : public QObject {
    Q_OBJECT

private slots:
    void anIdeaIsNamedWhereItHolds_data() { addRowPerIdea(); }

    void anIdeaIsNamedWhereItHolds() {
        const IdeaExample& example = currentExample();
        const Game& game = *findGame(example.game);
        const Explanation explanation = explained(example, example.loss);
        const InEnglish english;
        QCOMPARE(CoachWording::sentence(game, explanation), example.sentence);
        QCOMPARE(explanation.idea, example.idea);
        QVERIFY(QString(example.worse).startsWith(namesOf(explanation.worse.moves)));
        QVERIFY(QString(example.better).startsWith(namesOf(explanation.better.moves)));
    }

    void anIdeaIsNotFoundWhereItNearlyHolds_data() { addRowPerIdea(); }

    void anIdeaIsNotFoundWhereItNearlyHolds() {
        const IdeaExample& example = currentExample();
        Board board = boardOf(example);
        QVERIFY(isFound(example, board, example.worse));
        if (const QString change = example.changed; !change.isEmpty()) {
            const Board piece = parseFlatBoard(change.right(1).toStdString()).value();
            board[moveOf(change.chopped(1)).square()] = piece.pieces.front();
        }
        QVERIFY(!isFound(example, board, example.otherLine ? example.otherLine : example.worse));
    }

    void aMoveThatLosesNothingGetsNoIdea_data() { addRowPerIdea(); }

    void aMoveThatLosesNothingGetsNoIdea() {
        const Explanation explanation = explained(currentExample(), 0);
        QVERIFY(!explanation.idea);
        QVERIFY(!explanation.squares().empty());
    }

private:
    static void addRowPerIdea() {
        QTest::addColumn<int>("idea");
        for (int idea = 0; idea <= static_cast<int>(Idea::Fork); ++idea) {
            QTest::newRow(std::string(idOf(static_cast<Idea>(idea))).c_str()) << idea;
        }
    }

    static const IdeaExample& currentExample() {
        QFETCH(int, idea);
        return ideaExamples.at(idea);
    }

    static Board boardOf(const IdeaExample& example) {
        Board board = parseFlatBoard(example.board, example.mover).value();
        board.token = example.token;
        return board;
    }

    static Explanation explained(const IdeaExample& example, int loss) {
        const Game& game = *findGame(example.game);
        const auto line = [&](const char* moves, int score) {
            return ScoredLine{movesOf(moves), score * onePiece, SearchLimits::maxDepth,
                              example.isExact};
        };
        return explain(game, *game.setUp(boardOf(example)), line(example.worse, 0),
                       line(example.better, loss));
    }

    /// By any of its tests, and whatever the evidence, which could hide a test that is too loose.
    static bool isFound(const IdeaExample& example, const Board& board, const char* worseMoves) {
        const Game& game = *findGame(example.game);
        const Snapshot start(game, game.setUp(board));
        const Variation worse(game, start, movesOf(worseMoves));
        const Variation better(game, start, movesOf(example.better));
        Prover prover(game, {});
        const Viewpoint opponent{other(example.mover), example.mover, worse, better, prover,
                                 1.0 * example.loss};
        return std::ranges::any_of(causes(), [&](const Cause& cause) {
            return (cause.allowed == example.idea && cause.detect(opponent)) ||
                   (cause.missed == example.idea && cause.detect(opponent.reversed()));
        });
    }
};

FLIPSIDE_TEST(IdeasTest);

} // namespace flipside::test

#include "ideas_test.moc"
