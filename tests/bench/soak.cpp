#include "tests/bench/bench.h"
#include "tests/support/window/window_player.h"

namespace flipside::bench {

void soak() {
    constexpr int games = 1000;
    test::WindowPlayer player;
    Random random(1);
    const auto anyLevel = [&] { return PlayerSpec::level(1 + random.below(7)); };
    for (int played = 1; played <= games; ++played) {
        player.games().startGame({.game = random.pick(allGames()),
                                  .mode = PlayMode::Watch,
                                  .opponent = anyLevel(),
                                  .secondOpponent = anyLevel()});
        if (!test::waitUntil([&] { return player.session().turn() == Turn::Over; })) {
            throw std::runtime_error("a game never ended");
        }
        using enum Command;
        for (const Command visit : {random.pick(std::array{EditPosition, Puzzles}), BackToGame}) {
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
