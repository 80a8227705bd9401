#include "model/records/sgf/sgf_charsets.h"
#include "tests/model/records/reading.h"
#include "tests/support/registry.h"

namespace flipside::test {

class CharsetsTest : public QObject {
    Q_OBJECT

private slots:
    void aNameIsReadInTheRightSet_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("given");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("doubt");
        const auto row = [](const char* title, const QByteArray& root, const QString& name,
                            const QString& doubt = {}, const QString& given = {}) {
            QTest::newRow(title) << "(;GM[2]" + root + ";B[fe];W[df])" << given << name << doubt;
        };
        const QByteArray shiftJis = "PB[\x8d\x95\x94\xd4\x8f\x5c]";
        row("ends in a backslash", "CA[Shift_JIS]" + shiftJis, "黒番十");
        row("named after the text", shiftJis + "\nCA[sjis]", "黒番十");
        row("ends in a bracket", "CA[Shift_JIS]PB[\x96\x5d]", "望");
        row("given", shiftJis, "黒番十", "", "Shift_JIS");
        row("given against CA", "CA[UTF-8]" + shiftJis, "黒番十", "", "cp932");
        row("EUC-JP", "CA[EUC-JP]PB[\xb9\xf5]", "黒");
        row("ISO-2022-JP", "CA[ISO-2022-JP]PB[\x1b$B9u\x1b(B]", "黒");
        row("GB2312", "CA[gb2312]PB[\xba\xda]", "黑");
        row("Latin-1, as Windows has it", "CA[ISO-8859-1]PB[\x93Zo\xeb\x94]", "“Zoë”");
        row("not named", "PB[\x93Zo\xeb\x94]", "“Zoë”", "assumed");
        row("mixed", "PB[Zo\xeb Zoë]", "Zoë Zoë", "assumed");
        row("wrongly called UTF-8", "CA[UTF-8]PB[Zo\xeb]", "Zoë", "assumed");
        row("converted since", "CA[Shift_JIS]PB[黒番]", "黒番", "assumed");
        row("converted from UTF-16", "CA[UTF-16]PB[Zoë]", "Zoë");
        row("unknown, and not needed", "CA[Klingon]PB[Zoë]", "Zoë");
        row("unknown", "CA[Klingon]PB[Zo\xeb]", "Zoë", "unknown Klingon");
        row("undecodable", "CA[Shift_JIS]PB[a\xff]", "a\ufffd", "undecodable Shift_JIS");
        row("named in a comment", "CA[UTF-8]PB[Zoë]C[;CA[Shift_JIS]", "Zoë");
        QTest::newRow("a mark overrules all")
            << QByteArray("\xef\xbb\xbf(;CA[Big5]PB[黒];B[fe];W[df])") << "EUC-KR" << "黒" << "";
    }
    void aNameIsReadInTheRightSet() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, given);
        QString doubts;
        const auto hear = [&](const TextDoubt& doubt) {
            doubts +=
                QStringList{"assumed", "unknown", "undecodable"}[static_cast<int>(doubt.kind)] +
                ' ' + QString::fromStdString(doubt.charset);
        };
        const Reading reading =
            readAll(bytes.toStdString(), {.charset = given.toStdString(), .onDoubt = hear});
        QCOMPARE(summaryOf(reading.games.at(0)), "f5 d6");
        QTEST(QString::fromStdString(reading.games.at(0).record.info.players.black), "name");
        QTEST(doubts.trimmed(), "doubt");
    }

    void aCommentSwallowsNoMove() {
        const GameRecord record =
            readOne("(;GM[2]FF[4]CA[Shift_JIS]SZ[8];B[fe]C[\x89\xc2\x94\x5c];W[df];B[cc])");
        QCOMPARE(namesOf(record.mainLine()), "f5 d6 c3");
        QCOMPARE(record.notes.at(1).comment, "可能");
    }

    void eachGameOfAJoinedFileHasItsOwnSet() {
        const Reading reading = readAll("(;PB[\x8d\x95]CA[Shift_JIS];B[fe])\r\n"
                                        "( ;PB[黒]CA[UTF-8];B[fe])(;PB[\xb9\xf5]CA[EUC-JP];B[fe])");
        QCOMPARE(reading.games.size(), 3U);
        for (const ReadGame& game : reading.games) {
            QCOMPARE(game.record.info.players.black, "黒");
        }
    }

    void longTextIsDecodedWhole() {
        const DecodedText decoded = decode(repeated("\x8f\x5c\r\n", 50'000), "Shift_JIS");
        QVERIFY(!decoded.doubt && decoded.text == repeated("十\n", 50'000));
    }

    void onlyTheNamesOfSetsAreKnown() {
        QVERIFY(isKnownCharset("shift-jis") && isKnownCharset("latin1"));
        for (const char* name : {"", "Klingon", "../x", "UTF-8,version=1"}) {
            QVERIFY2(!isKnownCharset(name), name);
        }
    }
};

FLIPSIDE_TEST(CharsetsTest);

} // namespace flipside::test

#include "charsets_test.moc"
