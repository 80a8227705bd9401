#include "controller/core/terminal/terminal_game.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

namespace flipside::test {

class TerminalGameTest : public QObject {
    Q_OBJECT

private slots:
    void asksWhoGoesFirstUnlessTold() {
        const QString asked = converse("maybe\n2\nend\n", {});
        QVERIFY(asked.contains("Who goes first?") && asked.contains("Please type 1 or 2."));
        QVERIFY(asked.contains(" plays "));
        const QString told = converse("end\n", {.side = Side::Black});
        QVERIFY(!told.contains("Who goes first?") && !told.contains(" plays "));
        QVERIFY(told.contains(" 4 - - - O X - - -\n"));
    }

    void takesSquaresHoweverTheyAreTyped() {
        QVERIFY(between("  F5 \r\nd 6\nｃ３\n").contains("Black (X) 5, White (O) 2"));
    }

    void saysWhyAMoveIsRefused() {
        const QString said = between("d4\nz9\nhello\npass\nundo\nredo\n");
        for (const char* cause :
             {"d4: that square is taken", "z9: that square is not on the board",
              "“hello” is not a square", "You cannot pass", "nothing to undo", "nothing to redo"}) {
            QVERIFY2(said.contains(cause), cause);
        }
    }

    void undoAndRedoCrossTheReply() {
        const QString said = converse("f5\nundo\nredo\n", {.side = Side::Black});
        QCOMPARE(said.count("Black (X) 2, White (O) 2"), 2);
        QCOMPARE(said.count("Black (X) 3, White (O) 3"), 2);
        QCOMPARE(said.count(" plays "), 1);
        QVERIFY(said.contains("Back at the start.") && said.contains("Now after move 2."));
    }

    void aHintComesInStepsAndStartsAfreshAfterAMove() {
        const QStringList hints =
            converse("a1\nhint\nHINT\nhint\nb2\nhint\n",
                     {.game = findGame("tictactoe"), .mode = PlayMode::TwoPeople})
                .split('\n')
                .filter("Hint: ");
        QCOMPARE(hints.size(), 4);
        QVERIFY(!hints[0].contains("b2"));
        QVERIFY(hints[1].contains("one of these squares") && hints[1].contains("b2"));
        QVERIFY(hints[2].contains("b2") && !hints[2].contains("one of these squares"));
        QVERIFY(!hints[3].contains(QRegularExpression("[a-c][1-3]")));
    }

    void announcesAPass() {
        QVERIFY(between(lines(blackMustPass)).contains("Black had no move and passed."));
    }

    void givesTheResultAndOffersAnotherGame() {
        const QString result = "Black wins, 13–0, after 9 moves.\nPlay again?";
        QCOMPARE(between(lines(shortestGame) + "n\n" + lines(shortestGame)).count(result), 1);
        QCOMPARE(between(lines(shortestGame) + "y\n" + lines(shortestGame)).count(result), 2);
        QCOMPARE(between(lines(shortestGame) + "undo\nf4\n").count(result), 2);
    }

    void playsEveryGameToItsEnd_data() { addRowPerGame(); }

    void playsEveryGameToItsEnd() {
        QFETCH(const Game*, game);
        const auto squares = game->start()->board().squares();
        const QString everySquare = lines(namesOf({squares.begin(), squares.end()}));
        QVERIFY(converse(everySquare.repeated(120), {.game = game, .side = Side::White})
                    .contains("moves.\nPlay again?"));
    }

private:
    static QString lines(QString moves) { return moves.replace(' ', '\n') + '\n'; }
    static QString between(const QString& typed) {
        return converse(typed, {.mode = PlayMode::TwoPeople});
    }

    static QString converse(QString typed, const SharedOptions& options) {
        QString said;
        QTextStream in(&typed);
        QTextStream out(&said);
        TerminalGame(options, in, out).run();
        return said;
    }
};

FLIPSIDE_TEST(TerminalGameTest);

} // namespace flipside::test

#include "terminal_game_test.moc"
