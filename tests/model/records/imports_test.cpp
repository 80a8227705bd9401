#include "tests/model/records/imports.h"
#include "tests/support/registry.h"

namespace flipside::test {

/// Files as other programs save them, and what loose text says of its games.
class ImportsTest : public QObject {
    Q_OBJECT

private slots:
    void samples_data() {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("board");
        const auto add = [](const char* file, const QString& moves, const QString& board) {
            QTest::newRow(file) << moves << board;
        };
        add("quest-1.json", "d3e3f2c4b3g1f4g5g4c5",
            "------O------O---X-XO-----XOXXX---OOO-O-------------------------");
        add("quest-2-pass.json",
            "c4c3c2c5c6e3f6b7e2f3d6e1a8e6f4g5g4f5h4d3g3g2h1f2d1h6d7d2h5c1g1e7h7b3d8c7b1c8a3a4b4a5a6"
            "g6f1f8b5h2g7h3e8f7b8g8h8a7b2b6a2a1",
            "XXXXXXXXXXOOOOOOXOXXOXOOXXOOOOOXXXOOXOOXXOOOOXOXXOOOOOXXXXXXXXXX");
        add("names-1.sensei.txt",
            "d3c5b6e3f4b5c6a7a4c7f5c3f2a5b2g1d7d6b8g6b4c8d2a3h7g5h6e1d1c2b3c4d8g4g3h5e6b1e2h4f3h8b7"
            "e7a8g2e8c1h3g7a1f6g8f8h1a2f1h2f7a6",
            "XXXXXXXXXOOOOOOOXOXXXXOOXOXOXXXOXXOXOXXOXXXOXXXOXXOXXXOOXXXXXOOO");
        add("egaroucid-save-1.json", "d3c5e6e3",
            "-------------------XO------OX-----OOX-------X-------------------");
        add("board-digits-1.txt", "",
            "----------X-------XXO-----XOOXX---XOOO---X--X-O----------------- X");
        add("board-ggs-1.txt", "",
            "-X----O---XX--OO--OOOOO--XXXOOO----XXX----OX-XXX---------------- O");
        add("board-gpdb.txt", "",
            "-X----O---XX--OO--OOOOO--XXXOOO----XXX----OX-XXX---------------- O");
        add("board-fen.txt", "",
            "------------X-----O-XX----OOX-----OOXX---OO-XO----OOOOO--------- X");
        add("board-nboard.txt", "",
            "------------X-----O-XX----OOX-----OOXX---OO-XO----OOOOO--------- X");
        add("edax-screen-1.txt", "d3c3b3c5c6b2b1f4c4b7e3",
            "-X-------X-------XOXX-----XXOO----XOO-----O------O-------------- O");
        add("numbered-grid-2.txt",
            "c4c5c6b5a6f3f5b7d7g6g2d3d2c2b2b4a8d6g5a5c7e8d8g4h3a7a4g3c3d1h7e6f8e2f1c8b8a2e3b6f7f6b1"
            "f2e1h1e7f4h5c1g7g1h2a3a1b3g8h4h6h8",
            "XXOOOOOOXXOOXXOOXOOOOXXOXOOXXOXOXXOOXXOOXOOXOXOOXXXXXOXXXXXXXXXX");
        add("eothello-1.json", "d3c5b6d2e6b5a5f5f3a7c2b2",
            "---------OOO-------X-X-----OX---XXOXXO---O--X---O---------------");
    }

    void samples() {
        QFETCH(const QString, moves);
        QFETCH(const QString, board);
        const QString text = importSample(QTest::currentDataTag());
        for (const QString& saved :
             {text, QString(text).replace("\n", "\r\n"), "My game\n\n" + text + "\n\n",
              QString(text).replace("\n", " \n\n")}) {
            const GameRecord record = readOne(saved.toStdString());
            QCOMPARE(namesOf(record.mainLine()).remove("pass").remove(' '), moves);
            const Board end = record.end()->board();
            const std::string found = flatString(end) + ' ' + letterOf(pieceOf(end.sideToMove));
            QCOMPARE(QString::fromStdString(found).left(board.size()), board);
        }
    }

    void senseiNamesItsGame() {
        QCOMPARE(factsOfAll(importSample("names-1.sensei.txt")),
                 QStringList{"Black Player/White Player/Club Night/2025/B+16/Round=3"});
    }

    void senseiNotesAreNotPlayed() {
        const QString notes = "Better is f4 f6.\n\nWhy: then g5 or e3 d2 follows";
        const GameRecord record = readOne(sensei("f5d6c3", "c4d3", notes).toStdString());
        QCOMPARE(namesOf(record.mainLine()), "f5 d6 c3");
        QCOMPARE(record.info.players.black, "c4d3");
        QCOMPARE(record.notes.at(0).comment, notes.toStdString());
    }

    void senseiSavesMayBeJoinedOrHaveNoMoves() {
        const QString text = sensei("f5d6", "A", "one\ntwo") + sensei("", "B", "") +
                             sensei("c4c3", "C", "") + sensei("d3", "D", "") + sensei("", "E", "");
        QCOMPARE(summaryOf(text.toStdString()), "f5 d6 |  | c4 c3 | d3 | ");
        QStringList expected;
        for (const QString name : {"A", "B", "C", "D", "E"}) {
            expected << name + "/Bo//2024/W+24";
        }
        QCOMPARE(factsOfAll(text), expected);
    }

    void detailsGoWithTheRightGame_data() {
        addReadingColumns();
        const QString one = "Black: Ann\nWhite: Bo\n";
        const QString two = "Black: Cy\nWhite: Di\nResult: 20-44\nDate: 2024/1/5\n";
        const QString both = "Ann/Bo/// | Cy/Di//2024-01-05/W+24";
        addReading("above", one + "f5d6\n" + two + "c4c3", both);
        addReading("above, apart", one + "\nf5d6\n\n" + two + "\nc4c3", both);
        addReading("below", "f5d6\n" + one + "\nc4c3\n" + two, both);
        addReading("only the second", "f5d6\n\n" + one + "c4c3", "//// | Ann/Bo///");
        addReading("at the end", "f5d6\n\n" + one, "Ann/Bo///");
        addReading("in the notes", "d3c5\n" + one + "Notes: f5d6", "//// | Ann/Bo///");
        addReading("counts", "f5d6\nBlack: 3\nWhite: 3", "////");
        addReading("a last move", "Black: f5\nWhite: resigns", "////");
        addReading("moves", "Round: 1\nBlack: f5\nWhite: d6", "////");
    }
    void detailsGoWithTheRightGame() {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);
        QCOMPARE(factsOfAll(text).join(" | "), expected);
    }

    void labelsHideNoGame_data() {
        addReadingColumns();
        const QString names = "Black: Ann\nWhite: Bob\n";
        for (const char* label : {"Notes", "Event", "Round", "Date", "Result", "Black discs"}) {
            addReading(label, names + label + ": f5d6c3d3", "f5 d6 c3 d3");
        }
        addReading("above the names", "Notes: f5 d6\n" + names, "f5 d6");
        addReading("wrapped", names + "Notes: f5d6c\n3d3\nc4", "f5 d6 c3 d3 c4");
        addReading("in a sentence", names + "Notes: it went f5 d6 and so on", "f5 d6");
        addReading("only a remark", names + "Notes: better was f5 d6\nc4c3", "c4 c3");
        addReading("two", names + "Notes: f5d6\n" + names + "Notes: c4c3", "f5 d6 | c4 c3");
        addReading("a slip", names + "Notes: f5d6d4", "f5 d6 ! move 3, d4: that square is taken");
        addReading("moves and counts", "Black: f5\nWhite: d6\nBlack discs: 3", "f5 d6");
        addReading("a save's notes", sensei("f5d6", "A", "c4c3d3"), "f5 d6");
        addReading("after a save", sensei("f5d6", "A", "x\nGame 2: c4c3d3"), "f5 d6 | c4 c3 d3");
        addReading("another game", sensei("f5d6", "A", "x\nywf: c6"), "f5 d6 | ywf: c6");
        addReading("a board", sensei("f5d6", "A", "x\nX---O---- X;"),
                   "f5 d6 | tictactoe: [X---O---- X]");
    }
    void labelsHideNoGame() { checkReading(); }

    void tables_data() {
        addReadingColumns();
        addReading("tags", "Black,black_rating,moves,my notes,round\nAnn,1500,f5d6,\"so, so\",",
                   "Ann/////BlackElo=1500/MyNotes=so, so");
        addReading("names that PGN has", "game,Board,moves,date,year\ng,2,f5d6,2024.1.5,2024",
                   "///2024-01-05//ColumnGame=g/ColumnBoard=2/Year=2024");
        addReading("no names", "メモ,,moves,x,x\na,b,f5d6,c,d",
                   "/////Column1=a/Column2=b/X=c/X5=d");
        addReading("spare cells", "id,moves,note\n7,f5,d6,fine", "/////Id=7/Note=fine");
        addReading("results", "moves;result\nf5;34-30\nf5;W+R\nf5;0 – 1\nf5;Draw\nf5;void",
                   "////B+4 | ////W+R | ////W+ | ////0 | /////ColumnResult=void");
        addReading("winners", QString("winner,moves\n-1,f5d6\n1,") + shortestGame,
                   "////W+/Winner=-1 | /////Winner=1");
    }
    void tables() { detailsGoWithTheRightGame(); }

    void aTableMayNameTheVariant() {
        const std::string text = "variant,moves\nXOT,f5d6c3d3c4f4f6f3e6\nanti,f5\n,f5";
        const Reading reading = readAll(text);
        QCOMPARE(dealtIn(reading.games.at(0).record), 8);
        QVERIFY(reading.games.at(1).problem->fault == Fault::AntiReversi);
        QCOMPARE(dealtIn(reading.games.at(2).record), 0);
    }

private:
    static QString sensei(const QString& moves, const QString& black, const QString& notes) {
        return QString("%1\nRound: \nBlack: %2\nWhite: Bo\nTournament: \nYear: 2024\n"
                       "Black disks: 20\nWhite disks: 44\nNotes: %3\n")
            .arg(moves, black, notes);
    }
};

FLIPSIDE_TEST(ImportsTest);

} // namespace flipside::test

#include "imports_test.moc"
