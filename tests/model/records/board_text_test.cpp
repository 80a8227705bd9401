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
