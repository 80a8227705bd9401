#include "model/fitting/opening_generator.h"
#include "model/games/built_in.h"
#include "model/games/reversi/position_key.h"
#include "model/search/hash_table.h"
#include "model/session/balanced_openings.h"
#include "model/study/opening_names.h"
#include "model/study/review.h"
#include "tests/model/records/reading.h"
#include "tests/support/registry.h"

#include <set>

namespace flipside::test {

class OpeningsTest : public QObject {
    Q_OBJECT

private slots:
    void everyNameIsFoundWhicheverWayUp() {
        QVERIFY(namedOpenings().size() >= 60);
        for (const NamedOpening& opening : namedOpenings()) {
            // These four leave the start as it is.
            for (const int symmetry : {0, 3, 4, 7}) {
                std::vector<Move> moves = joinedMoves(opening.moves);
                for (Move& move : moves) {
                    move = toMove<Position8>(imageOf(toCell(move, 8), 8, symmetry));
                }
                QCOMPARE(nameAfter(namesOf(moves)), opening.name);
            }
        }
    }

    void aNameFollowsThePositionAndLastsUntilTheNext() {
        QCOMPARE(nameAfter("f5"), "");
        QCOMPARE(nameAfter("f5 d6 c3 d3 c4"), "Tiger");
        QCOMPARE(nameAfter("f5 d6 c4 d3 c3"), "Tiger");
        QCOMPARE(nameAfter("f5 d6 c3 d3 c4 b5"), "Tiger");
        QCOMPARE(openingName(Session(*findGame("ywf"), {})), "");
    }

    void theBuiltInOpeningsAreLegalDistinctAndBalanced() {
        const QStringList lines = QString::fromUtf8(builtInOpenings()).trimmed().split('\n');
        std::set<PositionKey> positions;
        HashTable table;
        for (const QString& line : lines) {
            const auto moves = joinedMoves(line.toStdString());
            QCOMPARE(line.size(), 2 * dealtMoves);
            const StatePtr state = stateAfter(defaultGame(), namesOf(moves));
            positions.insert(PositionKey::of(Position8::from(state->board())).canonical());
            if (positions.size() % 50 == 0) {
                QVERIFY(std::abs(defaultGame().search(*state, {{.depth = 12}}, table).score) < 400);
            }
        }
        QCOMPARE(positions.size(), 2000);
        QVERIFY(lines.contains(QString::fromStdString(makeBalancedOpenings(1, 1)).trimmed()));
    }

    void dealtMovesAreNeitherUndoneNorJudged() {
        GameTree tree(defaultGame().start());
        Random random(1);
        const NodeId first = dealOpening(tree, random);
        Session session(defaultGame(), {}, tree);
        session.browse(first);
        QVERIFY(session.isBlank() && !session.canUndo() && !session.canDeleteLine());
        session.play(session.state().legalMoves().front());
        QCOMPARE(session.node().moveNumber, 9);
        QCOMPARE(reviewTasks(session.tree(), session.cursor()).size(), 1);
        session.undo();
        QVERIFY(!session.isBlank() && !session.canUndo());
    }

private:
    static std::string_view nameAfter(const QString& moves) {
        Session session(defaultGame(), {});
        playAll(session, moves);
        return openingName(session);
    }
};

FLIPSIDE_TEST(OpeningsTest);

} // namespace flipside::test

#include "openings_test.moc"
