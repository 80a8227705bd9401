#include "controller/desktop/study/analysis_tool.h"
#include "controller/desktop/study/hint_tool.h"
#include "controller/desktop/study/review_tool.h"
#include "controller/desktop/study/variations_tool.h"
#include "model/records/session_record.h"
#include "model/records/sgf/sgf.h"
#include "model/session/xot.h"
#include "model/study/review.h"
#include "tests/model/records/reading.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"
#include "tests/support/waiting.h"
#include "view/shell/shell_commands.h"
#include "view/study/study_commands.h"

#include <QTest>

namespace flipside::test {

/// Each tool alone, with only a game and a board.
class StudyToolsTest : public QObject {
    Q_OBJECT

    struct Table {
        explicit Table(const char* id, const QString& moves)
            : game({.options = {.game = findGame(id), .mode = PlayMode::TwoPeople}}) {
            connect(&game, &LiveGame::changed, &board, [this] { board.show(game.session()); });
            game.run();
            for (const Move move : movesOf(moves)) {
                game.play(move);
            }
        }

        const StudyLayer::Marks& marks() const { return board.scene().study().marks(); }
        QString says() const { return board.page().banner().text(); }

        QWidget frame;
        Commands commands;
        LiveGame game;
        BoardPresenter board{commands, &frame};
    };

private slots:
    void aHintMarksTheMoveAndCountsAsHelp() {
        Table table("tictactoe", "a1");
        HintTool hint(table.game, table.board);
        for (int step = 0; step < 3; ++step) {
            QVERIFY(!table.marks().suggestion && finish(hint, ShellCommands::hint));
        }
        QCOMPARE(table.marks().suggestion, moveOf("b2").square());
        QVERIFY(table.says().contains("b2") && table.game.session().isHelped());
    }

    void aMoveOrLeavingCancelsAHint() {
        Table table("tictactoe", "a1");
        HintTool hint(table.game, table.board);
        hint.bindings().at(ShellCommands::hint).run();
        table.game.play(moveOf("b1"));
        QVERIFY(waitUntilQuiet([&] { return hint.isIdle(); }));
        QVERIFY(!table.says().contains("Hint"));
        hint.bindings().at(ShellCommands::hint).run();
        table.game.suspend();
        QVERIFY(waitUntilQuiet([&] { return hint.isIdle(); }));
        QVERIFY(!table.says().contains("Hint"));
    }

    void analysisFollowsTheGame() {
        Table table("tictactoe", "a1");
        AnalysisTool analysis(table.game, table.board);
        QVERIFY(finish(analysis, StudyCommands::analysis));
        QCOMPARE(table.marks().scores.size(), 8);
        table.game.play(moveOf("b2"));
        QVERIFY(waitUntilQuiet([&] { return analysis.isIdle(); }));
        QCOMPARE(table.marks().scores.size(), 7);
    }

    void aReviewExplainsTheMoveLookedAtAndClosesWithItsGame() {
        Table table("tictactoe", "a1 b1 c1");
        ReviewTool review(table.game, table.board);
        QVERIFY(finish(review, StudyCommands::review));
        QVERIFY(table.says().contains("There are 2 mistakes."));
        table.game.browse(2);
        QCOMPARE(table.marks().suggestion, moveOf("b2").square());
        table.game.start(table.game.options());
        QVERIFY(!review.isOpen());
    }

    void anyGameCanBeMarkedAsXot() {
        Table table("reversi", "f5 d6 c3 d3 c4 f4 f6 g5");
        const Session& session = table.game.session();
        const VariationsTool variations(table.game, table.board);
        const Binding& mark = variations.bindings().at(StudyCommands::markXot);
        QVERIFY(!mark.isEnabled());
        table.game.play(moveOf("e6"));
        table.game.annotate(1,
                            [](Annotation& note) { note.appraisal = Appraisal{{movesOf("f5")}}; });
        QVERIFY(mark.isEnabled() && !mark.isChecked());
        mark.run();
        QCOMPARE(reviewTasks(session.tree(), session.endOfLine()).size(), 1);
        QVERIFY(mark.isChecked() && !verdictAt(session.game(), session.tree(), 1));
        QVERIFY(isXot(sessionOf(readOne(writeSgf(table.game.record())), Roster::find)));
        mark.run();
        QCOMPARE(reviewTasks(session.tree(), session.endOfLine()).size(), 9);
        QVERIFY(!isXot(sessionOf(readOne(writeSgf(table.game.record())), Roster::find)));
    }

private:
    static bool finish(const Controller& tool, Command command) {
        tool.bindings().at(command).run();
        return waitUntilQuiet([&] { return tool.isIdle(); });
    }
};

FLIPSIDE_TEST(StudyToolsTest);

} // namespace flipside::test

#include "study_tools_test.moc"
