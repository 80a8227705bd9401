#include "model/records/ggf/ggf.h"
#include "model/records/pgn/pgn.h"
#include "model/records/sgf/sgf.h"
#include "model/records/tags.h"
#include "tests/model/records/reading.h"
#include "tests/support/registry.h"

namespace flipside::test {

/// Tags, and what the descriptions of SGF and GGF ask of a writer.
class WritersTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsWritten_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("ending");
        QTest::addColumn<QString>("expected");
        const auto row = [](const QString& title, const QString& text, const QString& ending,
                            const QString& expected) {
            QTest::newRow(qPrintable(title + " to " + ending)) << text << ending << expected;
        };
        const QString online = R"([Site "Online"][Date "2020.04.24"][Round "2"][Time "12:33:03"]
            [TimeControl "300+2"][BlackElo "1612"][WhiteRating "1529"] 1. f5)";
        row("tags", online, "sgf", "BR[1612]WR[1529]RO[2]PC[Online]TM[300]FSI[Time:12:33:03]");
        row("tags", online, "ggf",
            "PC[Online]DT[2020.04.24_12:33:03]PB[]PW[]RB[1612]RW[1529]TI[05:00/00:02]TY[8]RE");
        row("tags", online, "pgn", "[Site \"Online\"]\n[Date \"2020.04.24\"]\n[Round \"2\"]\n");
        const QString komi = "(;GM[Othello]PC[GGS]DT[2003.12.15_12:33:18.MST]PB[a]PW[b]RB[2196.37]"
                             "TI[05:00//02:00]TY[8k]KB[f5/2.0/1]KW[f5/4.0/1]KM[3.0]RE[-1";
        row("komi", komi + ".00]B[f5];)", "ggf", komi + "]");
        row("komi", komi + "]B[f5];)", "sgf",
            "DT[2003-12-15]RE[W+1]BR[2196.37]PC[GGS]KM[3.0]TM[300]");
        row("a rank", "(;GM[2]BR[5d]WR[1500];B[fe])", "ggf", "PW[]RW[1500]TI[0]");
        row("a rank", "(;GM[2]BR[5d];B[fe])", "pgn", "[BlackElo \"5d\"]");
        row("brackets", R"([Event "Open [A]"][Black "a\\b [JPN]"] f5)", "ggf",
            R"(PC[Open (A)]DT[]PB[a\b (JPN)])");

        const QString wipeout = "e6f4e3f6g5d6e7f5c5";
        const QString ours =
            "(;GM[2]RE[B+13];B[e6];W[f4];B[e3];W[f6];B[g5];W[d6];B[e7];W[f5];B[c5])";
        row("a wipeout", wipeout, "ggf", "RE[+64]");
        row("a wipeout", wipeout, "pgn", "[Result \"64-0\"]");
        row("a wipeout in SGF", ours, "ggf", "RE[+64]");
        row("a wipeout with komi", "[Komi \"2.5\"]" + wipeout, "ggf", "KM[2.5]RE[+61.5]");
        row("a stated count", "[Result \"13-0\"]" + wipeout, "pgn", "[Result \"13-0\"]\n\n");

        row("Edax's dates", R"([Date "2025.??.??"][Date "0.0.0"] f5)", "sgf", "\nDT[2025]\n");
        row("no date", R"([Date "0.0.0"][Black "A"] f5)", "sgf", "\nPB[A]\n");
        row("dots", "(;DT[2025.1.30];B[fe])", "sgf", "\nDT[2025-01-30]\n");
        row("words", "(;DT[3 May];B[fe])", "sgf", "\nFSI[Date:3 May]\n");
        row("two days", "(;DT[1996-05-06,07];B[fe])", "sgf", "\nDT[1996-05-06,07]\n");
        row("an odd result", "(;RE[adjourned];B[fe])", "sgf", "\nFSI[Result:adjourned]\n");
        row("repeats",
            "(;GM[2]C[a]GN[one];C[b]GN[two]TR[aa];B[fe]TR[bb]N[x];TR[cc][bb]N[y]C[z];W[df])", "sgf",
            "\nGN[one]C[a\nb\nGN: two]TR[aa]\n;B[fe]C[z\nN: y]TR[bb][cc]N[x];W[df])");
        row("a label", R"((;B[fe]LB[aa:1\:2]))", "sgf", R"(LB[aa:1\:2])");
        row("info at the end", "(;GM[2];B[fe];W[df]RE[B+R])", "sgf", "\nRE[B+R]\n;B[fe];W[df])");
        row("info in each line", "(;GM[2](;B[fe]PB[One];W[df])(;B[dc]PB[Three]))", "sgf",
            "SZ[8]\n\n\n(;B[fe]PB[One];W[df])\n(;B[dc]PB[Three]))");
        row("info twice in a line", "(;GM[2]PB[One];B[fe]PB[Two])", "sgf",
            "\nPB[One]\n;B[fe]C[PB: Two])");
    }
    void whatIsWritten() {
        QFETCH(const QString, text);
        QFETCH(const QString, ending);
        QFETCH(const QString, expected);
        const auto write = findWrittenFormat(ending.toStdString())->write;
        const std::string written = write(readOne(text.toStdString()));
        QVERIFY2(QString::fromStdString(written).contains(expected), written.c_str());
        QCOMPARE(write(readOne(written)), written);
    }

    void gameInfoIsTakenFromTheMainLine() {
        QCOMPARE(readOne("(;GM[2]FF[4](;B[fe]PB[Black Player]PW[White Player]RE[B+4];W[df])"
                         "(;B[dc]PB[Third Player]PW[Fourth Player]EV[Other]))")
                     .info,
                 (GameInfo{{"Black Player", "White Player"}, "", "", Result::fromLead(4)}));
    }

    void ggfHasNoEscapes() {
        const GameRecord record = readOne(R"((;GM[Othello]PC[C:\games\]PB[a]PW[\\b]TY[8]B[f5];))");
        QCOMPARE(record.info.event, R"(C:\games\)");
        QCOMPARE(record.info.players.black, "a");
        QCOMPARE(record.info.players.white, R"(\\b)");
        QCOMPARE(summaryOf(R"((;TY[8]B[f5]PC[\];)(;TY[8]B[d3];))"), "f5 | d3");
    }

    void release1sGgfHadThem() {
        const GameRecord record =
            readOne(R"((;GM[Othello]PC[a (\; b]DT[2026-01-31]PB[Zoë [B\]]PW[A\\B]RE[?]TI[0]TY[4])"
                    "BO[4 ---- -O*- -*O- ---- *]B[a2];)");
        QCOMPARE(record.info.event, "a (; b");
        QCOMPARE(record.info.players.black, "Zoë [B]");
        QCOMPARE(record.info.players.white, R"(A\B)");
        QCOMPARE(namesOf(record.moves), "a2");
    }

    void anXotGameIsKnownByItsTag() {
        const std::string moves = "\n1. c4 c5 2. b6 d3 3. c6 f4 4. d2 b5 5. a6 d1 *";
        const GameRecord tagged = readOne("[Variant \"XOT\"]" + moves);
        for (const GameRecord& record :
             {tagged, readOne(writeSgf(tagged)), readOne(writePgn(tagged))}) {
            QCOMPARE(record.notes.size(), 8U);
            QVERIFY(record.notes.at(8).isDealt);
        }

        GameRecord marked = readOne("[Event \"?\"]" + moves);
        QVERIFY(writePgn(marked).find("Variant") == std::string::npos);
        marked.markXot();
        QVERIFY(writePgn(marked).find("[Variant \"xot\"]") != std::string::npos);
        marked.info.tags = {{"Variant", "blitz"}};
        QCOMPARE(readOne(writePgn(marked)).notes.size(), 8U);

        GameRecord unmarked = tagged;
        unmarked.notes.clear();
        QVERIFY(readOne(writeSgf(unmarked)).notes.empty() &&
                readOne(writePgn(unmarked)).notes.empty());
    }

    void noTagCanSpoilAFile() {
        GameRecord record = readOne("f5d6");
        record.info.tags = {{"Variant", "anti"},
                            {"Game", "ywf"},
                            {"Board", "X"},
                            {"FEN", "8"},
                            {"Black", "other"},
                            {"GameType", "8a"},
                            {"a \"b\"]:", "]\n[Event \"x\"]"},
                            {"Site", "(;GM[2]"}};
        for (const WrittenFormat& format : writtenFormats()) {
            QCOMPARE(summaryOf(format.write(record)), "f5 d6");
        }
    }

    void tagsPastTheLimitAreLeftOut() {
        std::string text;
        for (int count = 0; count < 100'000; ++count) {
            text += "[Tag" + std::to_string(count) + " \"x\"]\n";
        }
        QCOMPARE(readOne(text + "f5").info.tags.size(), mostTags);
    }

    void version1OfTagsAlwaysOpensWhole() {
        const GameInfo info =
            readOne(Files::read(sourcePath("tests/samples/tags-1.sgf"), 1 << 20)).info;
        QCOMPARE(info.date, "2026.01.31 evening");
        QVERIFY(info.tags == (std::vector<Tag>{{"BlackElo", "1612"},
                                               {"Round", "3"},
                                               {"Site", "The club"},
                                               {"Komi", "1.5"},
                                               {"Time", "19:30:00"},
                                               {"TimeControl", "300+2"}}));
    }
};

FLIPSIDE_TEST(WritersTest);

} // namespace flipside::test

#include "writers_test.moc"
