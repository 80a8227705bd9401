#include "model/search/hash_table.h"
#include "model/strategies/strategy.h"
#include "tests/bench/bench.h"
#include "tests/support/window/window_player.h"
#include "view/play/play_commands.h"
#include "view/shell/shell_commands.h"

#include <QEventLoop>
#include <QThread>

namespace flipside::bench {

using test::WindowPlayer;

void undoLatency() {
    WindowPlayer player({.options = {.opponent = PlayerSpec::level(10)}, .seed = 1});
    Random random(1);
    std::vector<double> times;
    while (times.size() < 500) {
        const Session& session = player.session();
        if (session.turn() == Turn::Over) {
            player.press(PlayCommands::playAgain);
        }
        player.play(random.pick(session.state().legalMoves()));
        QTest::qWait(5 + random.below(60));
        if (player.game().isThinking()) {
            const auto start = Clock::now();
            player.press(ShellCommands::undo);
            while (player.game().isThinking()) {
                QThread::yieldCurrentThread();
            }
            times.push_back(millisecondsSince(start));
            // Now and then the game moves on, so that every phase of it is sampled.
            if (random.below(4) != 0) {
                continue;
            }
            player.press(ShellCommands::redo);
        }
        test::waitUntil([&] {
            player.press(PlayCommands::moveNow);
            return session.turn() != Turn::Computer;
        });
    }
    printSpread("Undo to search stopped", times);
}

void eventLoopDelay() {
    constexpr double intervalMs = 2;
    WindowPlayer player({.options = {.mode = PlayMode::Watch,
                                     .opponent = PlayerSpec::level(10),
                                     .secondOpponent = PlayerSpec::level(10)},
                         .seed = 1});
    std::vector<double> delays;
    QEventLoop loop;
    QTimer ticker;
    ticker.setTimerType(Qt::PreciseTimer);
    auto last = Clock::now();
    QObject::connect(&ticker, &QTimer::timeout, &loop, [&] {
        const double delay = std::max(millisecondsSince(last) - intervalMs, 0.0);
        last = Clock::now();
        if (player.game().isThinking()) {
            delays.push_back(delay);
        }
        if (player.session().turn() == Turn::Over) {
            loop.quit();
        }
    });
    ticker.start(static_cast<int>(intervalMs));
    loop.exec();
    printSpread("Event-loop delay while level 10 thinks", delays);
}

void moveTimes() {
    HashTable table;
    for (const Game* game : allGames()) {
        for (const PlayerSpec& level : {PlayerSpec::level(9), PlayerSpec::level(10)}) {
            Random random(1);
            const auto strategy = Roster::strategyOf(*game, level);
            const auto states = test::randomGame(*game, random);
            std::vector<double> times;
            for (std::size_t index = 0; index + 1 < states.size();
                 index += 1 + states.size() / 25) {
                const auto start = Clock::now();
                strategy->chooseMove(*states[index], {random, table});
                times.push_back(millisecondsSince(start));
            }
            printSpread(QString::fromStdString("A move of level " + level.id + ", " +
                                               std::string(game->id())),
                        times);
        }
    }
}

} // namespace flipside::bench
