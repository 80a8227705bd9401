#include "model/session/kifu.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

namespace flipside::test {

class KifuTest : public QObject {
    Q_OBJECT

private slots:
    void discsKeepTheirPlayersColourAndAPassHasNoNumber() {
        Session session(defaultGame(), {});
        playAll(session, QString(blackMustPass) + " pass e3");
        const Kifu kifu = Kifu::of(session.tree(), session.cursor());
        QCOMPARE(QString::fromStdString(flatString(kifu.board)).left(40), "X-O-----"
                                                                          "-O------"
                                                                          "OXOXO---"
                                                                          "---OX---"
                                                                          "---XOX--");
        QCOMPARE(kifu.numbers.size(), 9U);
        QCOMPARE(kifu.numbers.at(moveOf("c1").square()), 8);
        QCOMPARE(kifu.numbers.at(moveOf("e3").square()), 9);
        QVERIFY(kifu.repeats.empty());
    }

    void everyMoveOfAnyGameIsThereOnce_data() { addRowPerGame(); }

    void everyMoveOfAnyGameIsThereOnce() {
        QFETCH(const Game*, game);
        Random random(3);
        Session session(*game, {});
        while (!session.state().isOver()) {
            session.play(random.pick(session.state().legalMoves()));
            if (!session.followsPass()) {
                QCOMPARE(moveNumbersAt(session.tree(), session.cursor())
                             .at(session.node().move.square()),
                         session.node().moveNumber);
            }
        }
        const Kifu kifu = Kifu::of(session.tree(), session.cursor());
        QCOMPARE(!kifu.repeats.empty(), game->facts().hasToken);
        QCOMPARE(std::ssize(kifu.numbers) + std::ssize(kifu.repeats), session.node().moveNumber);
        for (const NodeId id : session.tree().lineTo(session.cursor())) {
            const GameTree::Node& node = session.tree()[id];
            const Square square = node.move.square();
            const Kifu::Repeat repeat{node.moveNumber, node.mover, square};
            if (!node.move.isPass() && std::ranges::count(kifu.repeats, repeat) == 0) {
                QCOMPARE(kifu.numbers.at(square), node.moveNumber);
                QCOMPARE(kifu.board[square], pieceOf(node.mover));
            }
        }
    }

    void aSetUpIsBareAndItsFirstMoveIsOne() {
        const Board start = *parseFlatBoard("OX-- ---- ---- ---X", Side::White);
        GameTree tree(findGame("reversi4")->setUp(start));
        const Kifu kifu = Kifu::of(tree, tree.child(GameTree::root, moveOf("c1")));
        QCOMPARE(flatString(kifu.board), "OXO------------X");
        QCOMPARE(kifu.numbers, (MoveNumbers{{moveOf("c1").square(), 1}}));
    }
};

FLIPSIDE_TEST(KifuTest);

} // namespace flipside::test

#include "kifu_test.moc"
