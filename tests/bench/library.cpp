#include "tests/support/library.h"

#include "controller/core/library/open_library.h"
#include "controller/desktop/library/library_screen.h"
#include "model/records/sgf/sgf.h"
#include "tests/bench/bench.h"
#include "tests/support/program.h"
#include "tests/support/window/window_player.h"
#include "view/library/library_commands.h"

#include <QEventLoop>

namespace flipside::bench {
namespace {

Launch launchIn(const QString& dataPath) {
    Launch launch = test::quickLaunch({.mode = PlayMode::TwoPeople});
    launch.dataPath = dataPath;
    return launch;
}

/// Sleeps meanwhile, and so leaves the cores to the work. Returns how late each of its wake-ups
/// was.
std::vector<double> sleepUntil(const std::function<bool()>& isDone,
                               std::chrono::milliseconds step = std::chrono::milliseconds(1)) {
    std::vector<double> delays;
    QEventLoop loop;
    QTimer timer;
    timer.setTimerType(Qt::PreciseTimer);
    auto last = Clock::now();
    QObject::connect(&timer, &QTimer::timeout, [&] {
        delays.push_back(millisecondsSince(std::exchange(last, Clock::now())) -
                         static_cast<double>(step.count()));
        if (isDone()) {
            loop.quit();
        }
    });
    timer.start(step);
    loop.exec();
    return delays;
}

/// From an action until the first row of the list that it leads to has been painted.
double timeToList(test::WindowPlayer& player, const std::function<void()>& act) {
    const auto start = Clock::now();
    act();
    GamesTab& tab = player.screen<LibraryScreen>().games();
    bool isListed = false;
    const auto heard =
        QObject::connect(&tab.games(), &QAbstractItemModel::modelReset, [&] { isListed = true; });
    sleepUntil([&] { return isListed && (tab.games().rowCount() == 0 || tab.games().rowAt(0)); });
    QObject::disconnect(heard);
    tab.page()->repaint();
    const double time = millisecondsSince(start);
    player.waitUntilLoaded();
    return time;
}

void timeSearches(test::WindowPlayer& player) {
    OpenLibrary& library = player.controller().shell().library;
    const GameFilter::Position tiger{&defaultGame(),
                                     test::stateAfter(defaultGame(), "f5 d6 c3")->board()};
    std::vector<double> searches;
    std::vector<double> sorts;
    for (int round = 0; round < 3; ++round) {
        for (GameFilter filter : std::vector<GameFilter>{{.words = "player 123"},
                                                         {.words = "tournament 4"},
                                                         {.player = "player number 77"},
                                                         {.event = "tournament 12"},
                                                         {.firstYear = 1990, .lastYear = 2020},
                                                         {.opening = "Tiger"},
                                                         {.result = GameFilter::Result::WhiteWon},
                                                         {.position = tiger},
                                                         {}}) {
            filter.collection = library.filter().collection;
            searches.push_back(timeToList(player, [&] { library.setFilter(filter); }));
        }
        using enum GameOrder::Key;
        for (const GameOrder::Key key : {Black, White, Result, Event, Date}) {
            sorts.push_back(timeToList(player, [&] {
                player.screen<LibraryScreen>().games().page()->showOrder({key, true});
            }));
        }
        timeToList(player, [&] { player.screen<LibraryScreen>().games().page()->showOrder({}); });
    }
    printSpread("  A search, to the painted list", searches);
    printSpread("  A sort, to the painted list", sorts);
}

void timeLookUps(const LibraryFolder& folder, CollectionId collection) {
    for (const std::string player : {"", "Player number 77"}) {
        const GameFilter filter{.collection = collection, .player = player};
        std::vector<double> times;
        std::vector<StoredGame> games =
            test::gamesIn(folder, {.collection = collection, .player = "Player number 77"});
        games.resize(3);
        for (const StoredGame& game : games) {
            StatePtr state = defaultGame().start();
            for (const Move move : game.record.mainLine()) {
                const auto start = Clock::now();
                folder.use(
                    [&](Library& library) { return explore(library, filter, state->board()); });
                times.push_back(millisecondsSince(start));
                state = state->after(move);
            }
        }
        printSpread(player.empty() ? "  An explorer look-up" : "  The same for one player", times);
    }
}

} // namespace

void browseLibrary(const QString& dataPath) {
    test::WindowPlayer player(launchIn(dataPath));
    player.window().resize(1100, 800);
    QTest::qWait(200);
    std::printf("  On screen after a restart: %.0f ms\n",
                timeToList(player, [&] { player.press(LibraryCommands::library); }));
    timeSearches(player);
    GameTable& table = *player.screen<LibraryScreen>().games().page();
    for (int page = 0; page < 200; ++page) {
        table.scrollTo(table.model()->index(table.model()->rowCount() / 200 * page, 0));
        table.repaint();
        player.waitUntilLoaded();
    }
    const OpenLibrary& library = player.controller().shell().library;
    timeLookUps(library.folder(), library.filter().collection);
    std::printf("  Memory after all that and 200 pages: %.1f MiB, at most %.1f\n",
                memoryMib("VmRSS"), memoryMib("VmHWM"));
}

void libraryTimes(int games) {
    const QTemporaryDir folder;
    writeTournamentBase(folder.filePath("base"), games);
    {
        test::WindowPlayer player(launchIn(folder.filePath("data")));
        const auto start = Clock::now();
        player.controller().opener().openPaths({folder.filePath("base")});
        const TaskStrip& strip = player.screen<LibraryScreen>().page()->transferStrip();
        const std::vector<double> delays =
            sleepUntil([&] { return strip.isHidden(); }, std::chrono::milliseconds(5));
        std::printf(
            "%d games imported in %.1f s, into %.0f MB\n", games, millisecondsSince(start) / 1000,
            static_cast<double>(QFileInfo(folder.filePath("data/library.sqlite")).size()) / 1e6);
        printSpread("  Event-loop delay meanwhile", delays);
        player.waitForIdle();
    }
    std::fputs(
        qPrintable(test::runProgram("flipside-bench", {"--browse", folder.filePath("data")}).out),
        stdout);
    std::fflush(stdout);
}

void bulkReviewTime() {
    std::vector<GameRecord> games = sharedGames("records/wthor/WTH_2025.wtb");
    games.resize(std::min<std::size_t>(games.size(), 100));
    const QTemporaryDir folder;
    test::WindowPlayer player(launchIn(folder.path()));
    OpenLibrary& library = player.controller().shell().library;
    std::vector<GameId> ids(games.size());
    std::ranges::transform(games, ids.begin(), [&](const GameRecord& game) {
        return test::addGame(library.folder(), QByteArray::fromStdString(writeSgf(game))).id;
    });
    player.press(LibraryCommands::library);
    const auto start = Clock::now();
    library.review(ids);
    player.waitUntilLoaded();
    sleepUntil([&] { return !library.bulkReview().isWanted(); }, std::chrono::milliseconds(100));
    std::printf("Bulk review of %zu tournament games: %.0f s\n", ids.size(),
                millisecondsSince(start) / 1000);
}

} // namespace flipside::bench
