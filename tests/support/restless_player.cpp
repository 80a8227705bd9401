// Changes a game in the real window without end, and says what it does, until it is killed.
// Usage: flipside-restless FOLDER SEED PAUSE_MS. With a pause of 0 it waits for each save instead.

#include "model/records/session_record.h"
#include "model/records/sgf/sgf.h"
#include "tests/support/window/window_player.h"
#include "view/shell/shell_commands.h"

#include <QApplication>
#include <QCryptographicHash>

#include <iostream>

namespace flipside::test {
namespace {

void sayFingerprint(const Session& session) {
    const std::string text = writeSgf(progressRecordOf(session, {}));
    std::cout << QCryptographicHash::hash(QByteArray::fromStdString(text), QCryptographicHash::Md5)
                     .toHex()
                     .toStdString()
              << '\n'
              << std::flush;
}

/// Says what the game will be, makes it so, and then says "done".
void makeAChange(WindowPlayer& player, Random& random) {
    Session next = player.session();
    const int roll = random.below(20);
    if (roll == 0 || next.turn() == Turn::Over) {
        const GameOptions options{.game = random.pick(allGames()), .mode = PlayMode::TwoPeople};
        sayFingerprint(Session(*options.game, {}));
        player.game().start(options);
    } else if (roll < 7 && next.canUndo()) {
        const bool redoes = roll < 3 && next.canRedo();
        redoes ? next.redo() : next.undo();
        sayFingerprint(next);
        player.press(redoes ? ShellCommands::redo : ShellCommands::undo);
    } else {
        next.play(random.pick(next.state().legalMoves()));
        sayFingerprint(next);
        player.play(next.node().move);
    }
    std::cout << "done\n" << std::flush;
}

} // namespace
} // namespace flipside::test

int main(int argc, char** argv) {
    using namespace flipside;
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    Launch launch = test::quickLaunch({.mode = PlayMode::TwoPeople});
    launch.dataPath = arguments.value(1);
    test::WindowPlayer player(launch);
    if (!(player.window().alertText() + player.window().warningText()).isEmpty()) {
        return 1;
    }
    test::sayFingerprint(player.session());
    std::cout << "done\n" << std::flush;

    Random random(arguments.value(2).toULongLong());
    const int pause = arguments.value(3).toInt();
    while (std::cout) {
        if (pause == 0) {
            player.waitUntilSaved();
        } else {
            QTest::qWait(pause);
        }
        test::makeAChange(player, random);
    }
    return 0;
}
