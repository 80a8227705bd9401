#include "model/rules/result.h"
#include "tests/support/registry.h"

#include <QTest>

namespace flipside::test {

class ResultTest : public QObject {
    Q_OBJECT

private slots:
    void aScoreGivesBlacksLead() {
        QCOMPARE(Result::fromSgf("B+12").lead(), 12);
        QCOMPARE(Result::fromSgf("W+0.5").lead(), -0.5);
        QCOMPARE(Result::fromLead(-4).sgf(), "W+4");
        QVERIFY(!Result::fromSgf("B+999").lead() && Result::fromSgf("B+999").isDecided());
    }

    void aDrawIsDecidedWithoutAWinner() {
        for (const Result& draw : {Result::draw(), Result::fromSgf("Draw")}) {
            QVERIFY(draw.isDecided() && !draw.winner() && draw.lead() == 0);
        }
    }

    void theMannerIsReadShortOrLong() {
        QCOMPARE(Result::fromSgf("W+Resign").manner(), Result::Manner::Resignation);
        QCOMPARE(Result::fromSgf("B+T"), Result::win(Side::Black, Result::Manner::Time));
        QCOMPARE(Result::fromSgf("W+").winner(), Side::White);
    }

    void otherTextIsKeptAndDecidesNothing() {
        const Result odd = Result::fromSgf("adjourned");
        QVERIFY(!odd.empty() && !odd.isDecided());
        QCOMPARE(odd.sgf(), "adjourned");
    }
};

FLIPSIDE_TEST(ResultTest);

} // namespace flipside::test

#include "result_test.moc"
