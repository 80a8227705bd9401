#include "controller/core/text/story_wording.h"
#include "controller/core/text/study_wording.h"
#include "model/catalog/game_list.h"
#include "model/study/review.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <QTest>

namespace flipside::test {

class StudyWordingTest : public QObject {
    Q_OBJECT

private slots:
    void theSummaryCountsWhatCanBeRetried_data() {
        QTest::addColumn<int>("loss");
        QTest::addColumn<int>("toRetry");
        QTest::addColumn<QString>("summary");
        QTest::newRow("good") << 1 << 0 << "You made no mistakes.";
        QTest::newRow("inaccuracy") << 4 << 1 << "You made 1 small mistake.";
        QTest::newRow("blunder") << 20 << 1 << "You made 1 mistake.";
    }

    void theSummaryCountsWhatCanBeRetried() {
        QFETCH(int, loss);
        GameTree tree(defaultGame().start());
        const NodeId played = tree.child(GameTree::root, moveOf("f5"));
        tree.annotation(played).appraisal = {{movesOf("f5"), -loss * onePiece},
                                             ScoredLine{movesOf("d3")}};
        const Review review(defaultGame(), tree, played);
        QTEST(static_cast<int>(review.mistakes(Side::Black).size()), "toRetry");
        QTEST(StoryWording(defaultGame(), Side::Black).mistakes(review, Side::Black), "summary");
    }

    void theWordsFitTheLoss_data() {
        QTest::addColumn<int>("best");
        QTest::addColumn<int>("played");
        QTest::addColumn<bool>("exact");
        QTest::addColumn<QString>("words");
        QTest::newRow("sound") << 1 << 0 << false << "f5 is a good move.";
        QTest::newRow("lost already")
            << -40 << -58 << false
            << "f5 gives away about 18 discs of the final score, when Black was already behind.";
        QTest::newRow("won anyway")
            << 20 << 2 << true
            << "f5 gives away 18 discs of the final score, though Black can still win.";
        QTest::newRow("two that matter")
            << 2 << 0 << true << "f5 is a mistake: it turns a win into a draw, and costs 2 discs.";
    }

    void theWordsFitTheLoss() {
        QFETCH(int, best);
        QFETCH(int, played);
        QFETCH(bool, exact);
        const Appraisal appraisal{{movesOf("f5"), played * onePiece, 1, exact},
                                  ScoredLine{movesOf("d3"), best * onePiece, 1, exact}};
        QTEST(StudyWording::judgement(defaultGame(), *defaultGame().start(), appraisal, {}),
              "words");
    }

    void aForecastSaysWhatItIsAndWhose() {
        QCOMPARE(StudyWording::forecast(defaultGame(), Side::Black, {movesOf("f5"), -2700}),
                 "Forecast of the final score: White by about 27 discs.");
    }
};

FLIPSIDE_TEST(StudyWordingTest);

} // namespace flipside::test

#include "study_wording_test.moc"
