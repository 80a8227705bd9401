#include "model/records/session_record.h"
#include "model/records/sgf/sgf.h"
#include "model/strategies/strategy.h"
#include "model/study/analyst.h"
#include "model/study/review.h"
#include "model/training/drill_run.h"
#include "model/training/retry.h"
#include "tests/model/records/reading.h"
#include "tests/support/registry.h"

namespace flipside::test {

class ReviewTest : public QObject {
    Q_OBJECT

private slots:
    void aWipeOutIsNotSearchedAsDeep() {
        const StatePtr rout =
            stateAfter(defaultGame(), "e6 f4 g3 d6 c5 c6 c7 f5 e3 f3 c4 h3 g4 g5 h5 f6 g7 b5 h2 h1 "
                                      "f2 g6 h7 g2 a6 f7 g8 h8 g1 h6 b4");
        const ScoredLine best = Analyst(defaultGame(), {}).best(*rout);
        QVERIFY(best.depth < defaultGame().facts().study.depth && best.score > 55 * onePiece);
        QCOMPARE(Analyst(defaultGame(), {}).best(*defaultGame().start()).depth,
                 defaultGame().facts().study.depth);
    }

    void verdictsRestOnChances_data() {
        QTest::addColumn<int>("empties");
        QTest::addColumn<int>("best");
        QTest::addColumn<int>("played");
        QTest::addColumn<bool>("exact");
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<QString>("mark");
        QTest::newRow("a trifle") << 36 << 1 << 0 << false << "good" << "good";
        QTest::newRow("six in a won game") << 36 << 40 << 34 << false << "good" << "costly";
        QTest::newRow("six in a lost game") << 36 << -34 << -40 << false << "good" << "costly";
        QTest::newRow("four in a lost game") << 36 << -36 << -40 << false << "good" << "inaccuracy";
        QTest::newRow("twelve in a level game") << 36 << 6 << -6 << false << "blunder" << "blunder";
        QTest::newRow("still a sure win") << 8 << 10 << 2 << true << "inaccuracy" << "costly";
        QTest::newRow("a sure win for a draw") << 20 << 2 << 0 << true << "mistake" << "mistake";
        QTest::newRow("thrown at the end") << 8 << 2 << -2 << true << "blunder" << "blunder";
    }

    void verdictsRestOnChances() {
        QFETCH(int, empties);
        QFETCH(int, best);
        QFETCH(int, played);
        QFETCH(bool, exact);
        Random random(3);
        const StatePtr state = defaultGame().setUp(randomBoard(8, empties, random));
        const Appraisal appraisal{{{}, played * onePiece, 1, exact},
                                  ScoredLine{{}, best * onePiece, 1, exact}};
        QTEST(QString::fromUtf8(idOf(verdictByChances(defaultGame(), *state, appraisal))),
              "verdict");
        QTEST(QString::fromUtf8(idOf(verdictOn(defaultGame(), *state, appraisal))), "mark");
    }

    void bothMovesAreSearchedToOneDepth() {
        const StatePtr state = stateAfter(defaultGame(), "f5 d6 c3 d3 c4 f4");
        for (Analyst& analyst :
             std::array{Analyst(defaultGame(), {}, 5),
                        Analyst(defaultGame(), {}, {}, std::chrono::milliseconds(10))}) {
            const Appraisal appraisal = analyst.appraise(*state, moveOf("g3"));
            QVERIFY(appraisal.better);
            QCOMPARE(appraisal.played.depth, appraisal.better->depth);
        }
    }

    void analysisScoresEveryMoveUntilAllAreExact() {
        Random random(5);
        const StatePtr state = randomGame(defaultGame(), random)[48];
        std::vector<Analyst::Scores> reports;
        Analyst analyst(defaultGame(), {});
        analyst.analyse(*state, std::chrono::hours(1),
                        [&](const Analyst::Scores& scores) { reports.push_back(scores); });
        QCOMPARE(reports.front().size(), state->legalMoves().size());
        QVERIFY(!reports.front().front().exact);
        QCOMPARE(reports.back().front().score, analyst.best(*state).score);
        for (const ScoredLine& line : reports.back()) {
            QVERIFY(line.exact);
            QCOMPARE(line.score, analyst.appraise(*state, line.move()).played.score);
        }
    }

    void theSummaryFindsWhereTheGameWasLost() {
        // O's reply loses, X lets it off, and O then fails to block.
        const Session session = reviewed("a1 b1 c1 a2 b2 b3 c3");
        const Review review(session.game(), session.tree(), session.endOfLine());
        QCOMPARE(review.turningPoint(), 4);
        QCOMPARE(review.mistakes(Side::Black), std::vector{3});
        QCOMPARE(review.mistakes(Side::White), (std::vector{2, 4}));
        QCOMPARE(review.loss(Side::White), 2 * onePiece);
        QCOMPARE(review.accuracy(Side::Black), std::exp2(-5.0 / 4));
    }

    void aPerfectGameHasNoTurningPoint() {
        const Session session = reviewed("a1 b2 b1 c1 a3 a2 c2 b3 c3");
        const Review review(session.game(), session.tree(), session.endOfLine());
        QVERIFY(!review.turningPoint() && review.mistakes({}).empty());
        QCOMPARE(review.entries().back().verdict, Verdict::Forced);
    }

    void retryAcceptsAnyMoveThatIsAsGood() {
        DrillRun retry(retryDrills(reviewed("a1 b1 c1")));
        QCOMPARE(retry.count(), 2);
        retry.next();
        QCOMPARE(lineOf(retry.session()), "a1 b1");
        for (const auto& [move, stage] : {std::pair{"c1", DrillRun::Stage::Wrong},
                                          {"b2", DrillRun::Stage::Solved},
                                          {"a3", DrillRun::Stage::Solved}}) {
            retry.askAgain();
            retry.tryMove(moveOf(move));
            retry.judge(judgeAttempt(retry.question(), moveOf(move)));
            QCOMPARE(retry.stage(), stage);
        }
        retry.next();
        QCOMPARE(retry.stage(), DrillRun::Stage::Finished);
    }

    void theFrozenSampleKeepsItsReview() {
        const std::string text = Files::read(sourcePath("tests/samples/review-1.sgf"), 1 << 20);
        const Session session = sessionOf(readOne(text), Roster::find);
        QVERIFY(session.tree()[1].annotation.isDealt);
        const Appraisal expected{{movesOf("c5 f4"), -250, 2, false},
                                 ScoredLine{movesOf("c3"), 400, 58, true}};
        QVERIFY(session.tree()[3].annotation.appraisal == expected);
        QCOMPARE(writeSgf(recordOf(session.game(), session.tree())), text);
    }

    void aReviewThatDoesNotFitIsDropped_data() {
        QTest::addColumn<QString>("nodes");
        QTest::newRow("another move") << ";B[fe]FSA[0 1 estimate d3]";
        QTest::newRow("illegal line") << ";B[fe]FSA[0 1 estimate f5 a1]";
        QTest::newRow("off the board") << ";B[fe]FSA[0 1 estimate f5][9 1 estimate z26]";
        QTest::newRow("no moves") << ";B[fe]FSA[0 1 estimate]";
        QTest::newRow("huge score") << ";B[fe]FSA[99999999999 1 exact f5]";
        QTest::newRow("on the root") << "FSA[0 1 estimate f5];B[fe]";
    }

    void aReviewThatDoesNotFitIsDropped() {
        QFETCH(QString, nodes);
        const GameTree tree = treeOf(readOne("(;GM[2]" + nodes.toStdString() + ")"));
        QCOMPARE(tree.size(), 2);
        QVERIFY(!tree[0].annotation.appraisal && !tree[1].annotation.appraisal);
    }

private:
    static Session reviewed(const QString& moves) {
        Session session(*findGame("tictactoe"), {});
        playAll(session, moves);
        appraiseAll(session.game(), reviewTasks(session.tree(), session.cursor()), {}, {},
                    [&](NodeId node, const Appraisal& appraisal) {
                        session.annotation(node).appraisal = appraisal;
                    });
        return session;
    }
};

FLIPSIDE_TEST(ReviewTest);

} // namespace flipside::test

#include "review_test.moc"
