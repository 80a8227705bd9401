#include "tests/model/records/reading.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QTemporaryDir>

namespace flipside::test {

class FormatsTest : public QObject {
    Q_OBJECT

private slots:
    void realFilesGiveThePublishedTotals() {
        const auto rows = sharedTable("records/expected.tsv");
        if (rows.isEmpty()) {
            QSKIP("The reference collection is not beside the source tree.");
        }
        for (const QStringList& row : rows) {
            std::array<qsizetype, 5> totals{};
            GameFiles::read(sharedPath("records/" + row[0]), defaultGame(),
                            [&](ReadGame&& game, double /*progress*/) {
                                const auto line = game.record.mainLine();
                                totals[0] += 1;
                                totals[1] += game.problem ? 0 : 1;
                                totals[2] +=
                                    std::ssize(line) - std::ranges::count(line, Move::pass());
                                totals[3] += game.pieces.black;
                                totals[4] += game.pieces.white;
                                return true;
                            });
            QStringList found{row[0]};
            for (const qsizetype total : totals) {
                found << QString::number(total);
            }
            QCOMPARE(found, row);
        }
    }

    void sgf_data() {
        addReadingColumns();
        const QString stuck = "(;GM[2];B[d3];W[c3];B[b3];W[b2];B[f5];W[a3];B[a1];W[c1]";
        for (const char* pass : {"", ";B[]", ";B[PA]", ";B[tt]", ";B[pass]", ";FSP[]"}) {
            addReading(qPrintable(QString("pass as ") + pass), stuck + pass + ";W[e3])",
                       QString(blackMustPass) + " pass e3");
        }
        addReading("two letters", "(;GM[2]FF[4]SZ[8];B[fe];W[df])", "f5 d6");
        addReading("a move in the root", "(;FF[4]GM[2]AB[e4][d5]AW[d4][e5]PL[B]B[f5];W[D6];)",
                   "f5 d6");
        addReading("spaces", "( ; GM [2] SZ[8:8]\n; Black [fe] ; White [df] )", "f5 d6");
        addReading("by name", "(;GM[Reversi];B[fe])", "f5");
        addReading("variations", "(;GM[2];B[fe](;W[df];B[cc])(;W[ff]))", "f5 d6 c3");
        addReading("rectangles", "(;GM[2]SZ[4];AB[aa:bb]AW[ca];B[da])",
                   "reversi4: [XXO-XX---------- X] d1");
        addReading("ten by ten", "(;GM[2]SZ[10];B[g6])", "reversi10: g6");
        addReading("the wrong side", "(;GM[2];B[fe];B[df])",
                   "f5 ! move 2, d6: it is the other side’s turn");
        addReading("a bad variation", "(;GM[2];B[fe](;W[df];B[cc])(;W[dd]))",
                   "f5 d6 c3 ! move 2, d4: that square is taken");
        addReading("not a move", "(;GM[2];B[fe];W[six])", "f5 ! move 2, six: that is not a move");
        addReading("a bare move", "(;GM[2];B[fe] d6 ;B[cc])",
                   "f5 ! “d6 ;B[cc])” makes no sense here");
        addReading("late set-up", "(;GM[2];B[fe];AB[aa];W[df])", "f5 ! pieces are set up (AB)…");
        addReading("set-up off the board", "(;GM[2]AB[zz])", "! the starting board does not fit…");
        addReading("cut short", "(;GM[2];B[fe];W[d", "f5 ! the record is cut short");
        addReading("a bad one between", "(;GM[2];B[fe])(;GM[2];B[dd])(;GM[2];B[dc])",
                   "f5 | ! move 1, d4: that square is taken | d3");
        addReading("closed too soon", "(;GM[2];B[fe]);W[df])", "f5 ! “W[df])” makes no sense here");
        addReading("PGN below", "(;GM[2];B[fe])\n[Black \"Al\"]\n1. d3", "f5 ! “[Black…");
        addReading("an open tree", "(;GM[2];B[fe]\n(;GM[2];B[dc])",
                   "f5 ! the record is cut short | d3");
        addReading("an open value", "(;GM[2];B[fe];W[d\n(;GM[2];B[dc])",
                   "f5 ! the record is cut short | d3");
        addReading("joined to GGF", "(;GM[2];B[fe])(;GM[Othello]TY[8]B[d3//1];)(;GM[2];B[cd])",
                   "f5 | d3 | c4");
        addReading("Go", "(;GM[1]SZ[19];B[pd](;W[dd]))(;GM[2];B[fe])",
                   "! Flipside does not play Go | f5");
        addReading("Go as GM[2]", "(;GM[2]SZ[19];B[pd])",
                   "! Flipside does not play this game on a board of size 19");
        addReading("anti", "(;GM[2]RU[Anti-Othello];B[fe])",
                   "! Flipside does not play anti-Reversi…");
        addReading("newer", "(;GM[2]FSV[2];B[fe])", "! it was saved by a newer Flipside…");
    }
    void sgf() { checkReading(); }

    void ggf_data() {
        addReadingColumns();
        const QString start = "(;GM[Othello]TY[8]";
        addReading("evaluations", "1 " + start + "B[f5/1.5/2]W[D6//0.01];)", "f5 d6");
        addReading("komi bids", start + "KB[d3/2.00/1]KW[c4/2.00/1]B[f5];)", "f5");
        addReading("a pair and a log", "2 " + start + "B[f5];)" + start + "B[d3];)\nREADY c4\n",
                   "f5 | d3");
        addReading("its own start", "(;GM[othello]BO[4 ---- -O*- -*O- ---- O]W[c1];)",
                   "reversi4: [-----OX--XO----- O] c1");
        addReading("a pass", start + "B[d3]W[c3]B[b3]W[b2]B[f5]W[a3]B[a1]W[c1]B[PA//1]W[e3];)",
                   QString(blackMustPass) + " pass e3");
        addReading("a bad one between",
                   start + "B[f5];)" + start + "B[f5]W[d4];)" + start + "B[d3];)",
                   "f5 | f5 ! move 2, d4: that square is taken | d3");
        addReading("cut short", start + "B[f5]W[d\n" + start + "B[d3];)",
                   "f5 ! the record is cut short | d3");
        addReading("a bare move", start + "B[f5] d6;)", "f5 ! “d6;)” makes no sense here");
        addReading("a short board", start + "BO[8 ---- *];)", "! the starting board does not fit…");
        addReading("anti", "(;GM[Othello]TY[8a]B[f5];)", "! Flipside does not play anti-Reversi…");
        addReading("octagon", "(;GM[Othello]TY[88];)",
                   "! Flipside does not play on an octagonal board");
        addReading("Amazons", "(;GM[Amazons]TY[10];)", "! Flipside does not play Amazons");
    }
    void ggf() { checkReading(); }

    void pgn_data() {
        addReadingColumns();
        const QString tags = "[Event \"Club\"]\n[Black \"b2\"]\n";
        addReading("pairs", tags + "1. F5 D6\n2. C3 D3\n", "f5 d6 c3 d3");
        addReading("notes",
                   tags + "\n1. f5! $1 {c4 is\nthe same} d6 (1... f6 2. e6) ; or f4\n2. c3 1-0",
                   "f5 d6 c3");
        addReading("a title",
                   "Games of round B2\n\n" + tags + "1. f5 *\n\nSecond game\n" + tags + "1. d3",
                   "f5 | d3");
        addReading("no tags on the first", "1. c4 c3\n\n" + tags + "1. f5", "c4 c3 | f5");
        addReading("careless tags",
                   tags + "[Round 3]\n[White \"Al]\n[Game \"2\"]\n[Board \"1\"]\n1. f5", "f5");
        addReading("FEN", tags + "[FEN \"8/8/8/8/8/8/8/Pp6 w - - 0 1\"]\n1... c1",
                   "[OX" + QString(62, '-') + " O] c1");
        addReading("a bad FEN", tags + "[FEN \"8/8 b\"]\n1. f5",
                   "! the starting board does not fit…");
        addReading("a bad board", tags + "[Board \"XO- X\"]\n1. f5",
                   "! the starting board does not fit…");
        addReading("a slip", tags + "1. f5 dd 2. c3", "f5 ! move 2, dd: that is not a move");
        addReading("a bad one between", tags + "1. f5\n" + tags + "1. f5 d4\n" + tags + "1. d3",
                   "f5 | f5 ! move 2, d4: that square is taken | d3");
        addReading("an open comment", tags + "1. f5 {so d6\n\n[Black \"Al\"]\n1. d3",
                   "f5 ! the record is cut short | d3");
        addReading("anti", tags + "[Variant \"anti\"]\n1. f5",
                   "! Flipside does not play anti-Reversi…");
        addReading("chess", tags + "1. e4 e5 2. Nf3 Nc6", "! Flipside does not play Chess");
    }
    void pgn() { checkReading(); }

    void statedResultsAreKeptApartFromTheBoard() {
        for (const auto& [text, result] :
             std::map<std::string, std::string>{{"[Result \"34-30\"]\nf5", "B+4"},
                                                {"[Result \"0-1\"]\nf5", "W+"},
                                                {"[Result \"1/2-1/2\"]\nf5", "0"},
                                                {"[Result \"*\"]\nf5", ""},
                                                {"(;TY[8]RE[-22.5]B[f5];)", "W+22.5"},
                                                {"(;TY[8]RE[+64:r]B[f5];)", "B+R"},
                                                {"(;TY[8]RE[-127.000]B[f5];)", ""},
                                                {"(;GM[2]RE[Void];B[f5])", ""}}) {
            QCOMPARE(readOne(text).info.result.sgf(), result);
        }
    }

    void wthorTakesNamesFromTheFilesBesideIt() {
        const QTemporaryDir folder;
        Files::write(folder.filePath("WTH_2001.wtb"), wthorFile({{56, 64}}));
        Files::write(folder.filePath("WTHOR.JOU"), wthorNames({"???", "Lef\xe8vre Anne"}, 20));
        Files::write(folder.filePath("wthor.trn"), wthorNames({"Open d'\xe9t\xe9"}, 26));
        std::vector<GameInfo> found;
        GameFiles::read(folder.filePath("WTH_2001.wtb"), defaultGame(),
                        [&](ReadGame&& game, double /*progress*/) {
                            found.push_back(game.record.info);
                            return true;
                        });
        const std::vector<GameInfo> expected{
            {{"Lefèvre Anne", "#2"}, "Open d'été", "2001", Result::fromLead(16)}};
        QVERIFY(found == expected);
    }

    void wthorPutsPassesInAndOutlivesABadGame() {
        QCOMPARE(summaryOf(wthorFile(
                     {{34, 33, 32, 22, 56, 31, 11, 13, 35}, {56, 44}, {56, 0, 64}, {34}})),
                 QString(blackMustPass) + " pass e3 | f5 ! move 2, d4: that square is taken | "
                                          "f5 ! move 2, 0: that is not a move | d3");
    }

    void wthorNamesWhatItCannotRead() {
        const std::string file = wthorFile({{56}, {34}});
        const auto with = [&](std::size_t at, char byte) {
            return std::string(file).replace(at, 1, 1, byte);
        };
        QCOMPARE(summaryOf(with(12, 0)), "f5 | d3");
        QCOMPARE(summaryOf(file.substr(0, 100)), "f5 | !! the file is cut short after game 1");
        QVERIFY(summaryOf(with(12, 10)).endsWith("a board of size 10"));
        QVERIFY(summaryOf(with(13, 1)).contains("holds puzzles"));
        QVERIFY(summaryOf(wthorNames({"Ann"}, 20)).contains("holds only names"));
    }

    void readingStopsWhenAsked() {
        for (const std::string& text :
             {repeated("f5d6\n", 3), repeated("(;GM[2];B[fe])", 3), repeated("(;TY[8]B[f5];)", 3),
              repeated("[Event \"\"]\nf5\n", 3), "f5d6\n[Event \"\"]\nf5" + std::string(),
              wthorFile({{56}, {56}})}) {
            int games = 0;
            readGames(text, {},
                      [&](ReadGame&& /*game*/, double /*progress*/) { return ++games < 1; });
            QCOMPARE(games, 1);
        }
    }

private:
    static std::string wthorHeader(std::size_t games, std::size_t names) {
        return {
            20, 1, 2,  3, static_cast<char>(games), 0, 0, 0, static_cast<char>(names), 0, '\xd1', 7,
            8,  0, 24, 0};
    }

    static std::string wthorFile(const std::vector<std::vector<char>>& games) {
        std::string bytes = wthorHeader(games.size(), 0);
        for (const auto& moves : games) {
            bytes += {0, 0, 1, 0, 2, 0, 40, 40};
            bytes.append(moves.begin(), moves.end()).append(60 - moves.size(), '\0');
        }
        return bytes;
    }

    static std::string wthorNames(const std::vector<std::string>& names, std::size_t width) {
        std::string bytes = wthorHeader(0, names.size());
        for (const std::string& name : names) {
            bytes.append(name).append(width - name.size(), '\0');
        }
        return bytes;
    }
};

FLIPSIDE_TEST(FormatsTest);

} // namespace flipside::test

#include "formats_test.moc"
