#include "model/records/transcript/board_string.h"
#include "tests/model/records/reading.h"
#include "tests/support/registry.h"

namespace flipside::test {

class BoardTextTest : public QObject {
    Q_OBJECT

private slots:
    void boardStrings_data() {
        addReadingColumns();
        addReading("OBF", afterF5_ + " O;", shown('O'));
        addReading("answers", afterF5_ + " O; D6:+0; F4:-8; % c3", shown('O'));
        addReading("two", afterF5_ + " O; D6:+0;\n" + afterF5_ + " X;\n\n",
                   shown('O') + " | " + shown('X'));
        addReading("moves", afterF5_ + " O;D6C3", shown('O') + " d6 c3");
        addReading("moves and a score", afterF5_ + " O;D6C3 score: 5", shown('O') + " d6 c3");
        addReading("moves below", afterF5_ + " O\nd6 c3", shown('O') + " d6 c3");
        addReading("a remark", afterF5_ + " O; best is d6", shown('O'));
        addReading("no space", afterF5_ + "O", shown('O'));
        addReading("other letters", QString(afterF5_).replace('X', '*').replace('-', '.') + " w",
                   shown('O'));
        addReading("rows apart", rows("%2", "").join(' ') + " O", shown('O'));
        addReading("side below", afterF5_ + "\nWhite\nPosition 40", shown('O'));
        addReading("side in words", afterF5_ + "\nWhite to move\n", shown('O'));
        addReading("no side", afterF5_, shown('X') + " ! the board does not say who is to move…");
        addReading("a square short", afterF5_.mid(1) + " O;", "! the starting board does not fit…");
        addReading("an illegal move", afterF5_ + " O;d4",
                   shown('O') + " ! move 1, d4: that square is taken");
        addReading("tic-tac-toe", "X---O---- X;c3", "tictactoe: [X---O---- X] c3");
    }
    void boardStrings() { checkReading(); }

    void drawnBoards_data() {
        addReadingColumns();
        const QString heading = "  a b c d e f g h\n";
        const QString plain = rows("%2\n", "").join("");
        const QString numbered = heading + rows("%1 %2 %1\n", " ").join("") + heading;
        const QString rule = " +---+---+---+---+---+---+---+---+\n";
        addReading("plain", plain + "O", shown('O'));
        addReading("coordinates", numbered + "\nWhite to move", shown('O'));
        addReading("caption above", "White to play\n" + numbered + "Black to play\n" + numbered,
                   shown('O') + " | " + shown('X'));
        addReading("caption below", numbered + "Turn: O\n" + numbered + "Black’s turn",
                   shown('O') + " | " + shown('X'));
        addReading("discs",
                   QString(plain).replace("X", "●").replace("O", "○").replace("-", "・") + "白番",
                   shown('O'));
        addReading("a grid",
                   heading + rule +
                       rows("%1| %2 |\n", " | ").replaceInStrings("-", " ").join(rule) + rule +
                       "White to move",
                   shown('O'));
        addReading("then moves", numbered + "White to move\nd6 c3", shown('O') + " d6 c3");
        addReading("the terminal game",
                   "Pip plays f5.\n\n" + heading + rows(" %1 %2\n", " ").join("") +
                       "\nBlack (X) 4, White (O) 1\nLegal moves: d6 f4 f6\nYour turn. > ",
                   shown('O'));
        addReading("no side", numbered, shown('X') + " ! the board does not say who is to move…");
    }
    void drawnBoards() { checkReading(); }

    void otherProgramsBoards_data() {
        addReadingColumns();
        const QString noSide = shown('X') + " ! the board does not say who is to move…";
        const QString misfit = "! the starting board does not fit…";
        const auto starred = [](QString text) { return text.replace('X', '*'); };
        const auto inDigits = [](QString text) {
            return text.replace('X', '0').replace('O', '1').replace('-', '.');
        };
        const QString digits = inDigits(afterF5_);
        addReading("digits", digits + " 1", shown('O'));
        addReading("digits, no space", digits + "0", shown('X'));
        addReading("digits and moves", digits + " 1 d6c3", shown('O') + " d6 c3");
        addReading("digits in rows", inDigits(rows("%2\n", " ").join("")) + "1", shown('O'));
        addReading("digits and a name", digits + " First move", shown('O'));
        addReading("digits and a caption", digits + " Black to move", shown('X'));
        addReading("digits alone", digits, noSide);
        addReading("a digit short", digits.mid(1) + " 1", misfit);
        addReading("a digit too many", ".." + digits + " 1", misfit);
        addReading("a digit too many, at the end", digits + "0 1", misfit);
        addReading("a binary number", QString("01").repeated(32), "!! no game was found in it");
        addReading("letters apart", rows("%2", " ").join(' ') + " O", shown('O'));

        const QString ggs = "8 " + starred(rows("%2 ", "").join(""));
        addReading("GGS", '[' + ggs + "*]", shown('X'));
        addReading("GGS and moves", "BO[" + ggs + "O] d6 c3", shown('O') + " d6 c3");
        addReading("GGS, no brackets", ggs + 'O', shown('O'));
        addReading("GGS, a square short", '[' + ggs.chopped(2) + " O]", misfit);
        const QString update = "/os: update .7 8 K?\n|  2: d6/0.00/1.2\n|ann (1720.0 *) "
                               "15:00\n|\n|   A B C D E F G H\n" +
                               starred(rows("| %1 %2 %1\n", " ").join("")) +
                               "|   A B C D E F G H\n|\n";
        addReading("GGS in play", update + "|* to move", shown('X'));
        addReading("GGS, White", update + "|O to move", shown('O'));
        addReading("NBoard", starred(rows("%2\n", " ").join("") + 'X'), shown('X'));

        addReading("FEN", "8/8/8/3ppp2/3Pp3/8/8/8 w - - 0 1", shown('O'));
        addReading("FEN, labelled", "FEN: 8/8/8/3ppp2/3Pp3/8/8/8 w", shown('O'));
        addReading("FEN, quoted", "fen=\"8/8/8/3ppp2/3Pp3/8/8/8 w\"", shown('O'));
        addReading("setboard, digits", "setboard " + digits + " 1", shown('O'));
        addReading("setboard, letters", "setboard " + afterF5_ + " O\nd6", shown('O') + " d6");
        addReading("FEN and moves", "8/8/8/3ppp2/3Pp3/8/8/8 w d6", shown('O') + " d6");
        addReading("FEN, no side", "8/8/8/3ppp2/3Pp3/8/8/8", noSide);
        addReading("FEN, a square short", "8/8/8/3ppp1/3Pp3/8/8/8 w", misfit);

        const QString gpdb =
            "f5;" + QString(afterF5_).replace('X', 'b').replace('O', 'w').replace('-', '.');
        addReading("gpdb",
                   "# Either d6 or f6:\n# d6 c3\n" + gpdb + ";w;Then d6 c3;\n# c4\n" + gpdb +
                       ";b;;",
                   shown('O') + " | " + shown('X'));
        addReading("a table like gpdb", gpdb.mid(2).prepend('7') + ";w;c4c3d3", "c4 c3 d3");
    }
    void otherProgramsBoards() { checkReading(); }

    void remarksBesideTheRows_data() {
        addReadingColumns();
        const auto with = [this](const QString& pattern, const QStringList& remarks) {
            QStringList lines = rows(pattern, " ");
            for (int row = 0; row < remarks.size(); ++row) {
                lines[row] += remarks[row];
            }
            return "  a b c d e f g h\n" + lines.join('\n');
        };
        addReading("Egaroucid",
                   with("%1 %2", {"", "", "   WHITE to move", "   ply 2 59 empties",
                                  "   BLACK: 4 WHITE: 1"}),
                   shown('O'));
        addReading("Edax", with("%1 %2 %1", {"", " * to move", "", " *: discs =  4    moves =  3"}),
                   shown('X'));
        addReading("no side", with("%1 %2", {"", "", "   ply 2"}),
                   shown('X') + " ! the board does not say who is to move…");
        addReading("game over", with("%1 %2", {"", "", "   GAME OVER"}).replace(" O ", " X "),
                   shown('X').replace('O', 'X'));
        // The numbers are those of c4, which does not lead here.
        const QString blank = "  |  |  |  |  |  |  |  |  |";
        addReading("another game beside it",
                   with("%1 %2 %1",
                        {blank, blank, " White's turn (O)" + blank, "  |  |  | 1|()|##|  |  |  |",
                         "  |  |  |  |##|()|  |  |  |", blank, blank, blank}),
                   shown('O'));
    }
    void remarksBesideTheRows() { checkReading(); }

    void aPositionKeepsItsName() {
        const QString squares =
            QString(afterF5_).replace('X', 'b').replace('O', 'w').replace('-', '.');
        const GameRecord record = readOne("first;" + squares.toStdString() + ";w;After f5;");
        QCOMPARE(record.info.event, "first");
        QCOMPARE(record.notes.at(0).comment, "After f5");
    }

    void theTokenIsReadFromAStringOrACaption() {
        Board board = findGame("ywf")->start()->board();
        board.sideToMove = Side::White;
        board.token = Side::White;
        QVERIFY(*readOne(writeBoardString(board)).setUp == board);
        QVERIFY(
            *readOne(flatString(board) + "\nThe token is on Good’s side.\nGood to move.").setUp ==
            board);
    }

private:
    QString shown(char side) const { return QString("[%1 %2]").arg(afterF5_, QChar(side)); }

    /// In the pattern, %1 is a row's number and %2 its squares.
    QStringList rows(const QString& pattern, const QString& separator) const {
        QStringList lines;
        for (int row = 0; row < 8; ++row) {
            const QStringList squares = afterF5_.mid(8 * row, 8).split("", Qt::SkipEmptyParts);
            lines << QString(pattern)
                         .replace("%1", QString::number(row + 1))
                         .replace("%2", squares.join(separator));
        }
        return lines;
    }

    const QString afterF5_ =
        QString::fromStdString(flatString(stateAfter(defaultGame(), "f5")->board()));
};

FLIPSIDE_TEST(BoardTextTest);

} // namespace flipside::test

#include "board_text_test.moc"
