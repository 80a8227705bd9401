#include "tests/bench/bench.h"
#include "tests/support/window/window_player.h"
#include "view/editor/editor_commands.h"
#include "view/nonogram/puzzle_commands.h"
#include "view/shell/shell_commands.h"

namespace flipside::bench {

void soak() {
    constexpr int games = 1000;
    test::WindowPlayer player;
    Random random(1);
    const auto anyLevel = [&] { return PlayerSpec::level(1 + random.below(7)); };
    for (int played = 1; played <= games; ++played) {
        player.game().start({.game = random.pick(allGames()),
                             .mode = PlayMode::Watch,
                             .opponent = anyLevel(),
                             .secondOpponent = anyLevel()});
        if (!test::waitUntil([&] { return player.session().turn() == Turn::Over; })) {
            throw std::runtime_error("a game never ended");
        }
        for (const Command visit :
             {random.pick(std::array{EditorCommands::editPosition, PuzzleCommands::puzzles}),
              ShellCommands::backToGame}) {
            player.press(visit);
            QTest::qWait(1);
        }
        if (played % (games / 10) == 0) {
            std::printf("Soak: %5.1f MiB resident after %4d games\n", memoryMib("VmRSS"), played);
            std::fflush(stdout);
        }
    }
}

} // namespace flipside::bench
