#include "tests/support/registry.h"
#include "tests/support/window/window_player.h"
#include "view/shell/shell_commands.h"

#include <QMenuBar>
#include <QTest>

namespace flipside::test {

CommandInfo visitLobby() {
    return {.text = "Lobby", .place = {.menu = Menu::Help, .group = 1, .rank = 2}};
}

/// All that a new screen needs.
template <int Number>
class Lobby : public Screen {
public:
    explicit Lobby(Shell& shell) : Screen(shell.window) {}

    QWidget* page() override { return banner_; }
    Banner& banner() override { return *banner_; }
    QString title() const override { return QString("Lobby %1").arg(Number); }
    QList<Command> toolbar() const override { return {ShellCommands::backToGame}; }

private:
    Banner* banner_ = new Banner(&window());
};

class NavigatorTest : public QObject {
    Q_OBJECT

private slots:
    void aScreenBringsItsOwnCommandAndIsMadeWhenFirstShown() {
        WindowPlayer player(endlessThinking());
        Navigator& navigator = player.controller().navigator();
        player.controller().bind(visitLobby, {[&] { navigator.show<Lobby<1>>(); }});
        player.play("f5");
        QCOMPARE(navigator.screens().size(), 1);
        QAction* inMenu = player.window().menuBar()->actions().back()->menu()->actions().at(3);
        QCOMPARE(inMenu->text(), "Lobby");
        inMenu->trigger();
        QCOMPARE(player.window().windowTitle(), "Lobby 1");
        QVERIFY(!player.isEnabled(ShellCommands::undo) && player.waitForIdle());
        player.press(ShellCommands::backToGame);
        QVERIFY(player.isEnabled(ShellCommands::undo) && player.game().isThinking());
    }

    void theWayBackHasNoLoops() {
        WindowPlayer player;
        Navigator& navigator = player.controller().navigator();
        navigator.show<Lobby<1>>();
        navigator.show<Lobby<2>>();
        navigator.back();
        QVERIFY(player.isOn<Lobby<1>>());
        navigator.show<Lobby<2>>();
        navigator.show<Lobby<1>>();
        for (int time = 0; time < 2; ++time) {
            navigator.back();
            QVERIFY(player.isOn<PlayScreen>());
        }
    }
};

FLIPSIDE_TEST(NavigatorTest);

} // namespace flipside::test

#include "navigator_test.moc"
