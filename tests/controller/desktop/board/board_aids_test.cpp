#include "tests/support/registry.h"
#include "tests/support/window/window_player.h"
#include "view/study/coach_commands.h"

namespace flipside::test {

class BoardAidsTest : public QObject {
    Q_OBJECT

private slots:
    void eachAidIsDrawnAndToldUntilItIsSwitchedOff() {
        WindowPlayer player(quickLaunch({.mode = PlayMode::TwoPeople}));
        player.scene().setAnimated(false);
        player.play("d3 c3 b3 b2 f5 a3 a1");
        const auto picture = [&] { return player.page().boardView().grab().toImage(); };
        const auto told = [&] {
            return player.scene().detail(moveOf("a1").square()) + '|' +
                   player.scene().detail(moveOf("h8").square()) + '|' +
                   player.page().boardView().accessibleDescription();
        };
        const QImage plain = picture();
        for (const auto& [aid, words] :
             {std::pair<Command, QString>{CoachCommands::stableDiscs, "last move, stable||"},
              {CoachCommands::frontierDiscs, "last move, frontier||"},
              {CoachCommands::regions, "last move|odd region of 53|"}}) {
            player.press(aid);
            QCOMPARE(told(), words);
            QVERIFY(picture() != plain);
            player.press(aid);
            QCOMPARE(picture(), plain);
        }
    }

    void theCountOfMovesFollowsTheGameAndIsSpoken() {
        WindowPlayer player(quickLaunch({.mode = PlayMode::TwoPeople}));
        player.press(CoachCommands::moveCounts);
        QCOMPARE(player.scene().aids().moves, (PerSide<int>{4, 4}));
        player.play("f5");
        QCOMPARE(player.scene().aids().moves, (PerSide<int>{3, 3}));
        QVERIFY(player.page().banner().accessibleName().contains(
            "Black has 3 moves. White has 3 moves."));
        player.play("d6");
        QCOMPARE(player.scene().aids().moves->black, 5);
    }

    void aGameGetsOnlyTheAidsThatApplyToIt() {
        WindowPlayer player;
        const std::array aids{CoachCommands::stableDiscs, CoachCommands::frontierDiscs,
                              CoachCommands::regions, CoachCommands::moveCounts};
        for (const Command aid : aids) {
            player.press(aid);
        }
        player.game().start({.game = findGame("tictactoe")});
        player.play("b2");
        QCOMPARE(player.scene().aids(), BoardAids());
        QVERIFY(std::ranges::none_of(aids, [&](Command aid) { return player.isEnabled(aid); }));
        QVERIFY(!player.session().isHelped());
        player.game().start({});
        QCOMPARE(player.scene().aids().frontier.size(), 4);
    }

    void playingWithAnAidCountsAsHelp() {
        WindowPlayer player;
        player.press(CoachCommands::frontierDiscs);
        QVERIFY(player.settings().get().showFrontier && !player.session().isHelped());
        player.play("f5");
        QVERIFY(player.session().isHelped());
    }
};

FLIPSIDE_TEST(BoardAidsTest);

} // namespace flipside::test

#include "board_aids_test.moc"
