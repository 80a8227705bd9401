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
};

FLIPSIDE_TEST(StudyWordingTest);

} // namespace flipside::test

#include "study_wording_test.moc"
