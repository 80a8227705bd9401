#include "model/records/formats.h"
#include "model/rules/referee.h"
#include "tests/bench/bench.h"
#include "tests/support/disk.h"
#include "tests/support/kills.h"
#include "tests/support/window/window_player.h"
#include "view/library/game_list_dialog.h"
#include "view/play/play_commands.h"
#include "view/study/study_commands.h"

#include <QEventLoop>

#include <set>

namespace flipside::bench {
namespace {

constexpr int tournamentBase = 140'000;
constexpr int playerCount = 4400;
constexpr int eventCount = 490;

std::vector<std::vector<Move>> distinctGames() {
    Random random(1);
    std::set<std::vector<Move>> games;
    while (games.size() < tournamentBase) {
        std::vector<Move> moves;
        for (StatePtr state = defaultGame().start(); !state->isOver();
             state = state->after(moves.back())) {
            moves.push_back(random.pick(state->legalMoves()));
        }
        games.insert(std::move(moves));
    }
    std::vector all(games.begin(), games.end());
    random.shuffle(all);
    return all;
}

QByteArray twoBytes(int number) {
    return QByteArray(1, static_cast<char>(number & 255)).append(static_cast<char>(number >> 8));
}

QByteArray wthorHeader(int games, int names) {
    return QByteArray("\x14\x1a\x01\x01") + twoBytes(games & 0xffff) + twoBytes(games >> 16) +
           twoBytes(names) + twoBytes(2026) + twoBytes(8) + twoBytes(24);
}

void writeNames(const QString& path, int count, const QByteArray& stem, int width) {
    QByteArray bytes = wthorHeader(0, count);
    for (int index = 0; index < count; ++index) {
        bytes += (stem + QByteArray::number(index)).leftJustified(width, '\0');
    }
    test::putFile(path, bytes);
}

QByteArray wthorFile(std::span<const std::vector<Move>> games) {
    Random random(2);
    QByteArray bytes = wthorHeader(static_cast<int>(games.size()), 0);
    for (const auto& moves : games) {
        QByteArray codes;
        for (const Move move : moves) {
            if (!move.isPass()) {
                codes += static_cast<char>(10 * move.square().row + move.square().column + 11);
            }
        }
        for (const int bound : {eventCount, playerCount, playerCount, 65}) {
            bytes += twoBytes(random.below(bound));
        }
        bytes += codes.leftJustified(60, '\0');
    }
    return bytes;
}

} // namespace

double memoryMib(const QString& field) {
    const QString status = QString::fromLatin1(test::contentOf("/proc/self/status"));
    return status.section(field + ':', 1).section("kB", 0, 0).trimmed().toDouble() / 1024;
}

void listOneFile(const QString& path) {
    test::WindowPlayer player;
    QTest::qWait(200);
    const double before = memoryMib("VmHWM");
    const auto start = Clock::now();
    player.open(path);
    auto* list = player.window().findChild<GameListDialog*>();
    list->repaint();
    const double listed = millisecondsSince(start);
    const double peak = memoryMib("VmHWM");
    const auto sortStart = Clock::now();
    list->findChild<QTableView*>()->sortByColumn(GameListModel::Black, Qt::AscendingOrder);
    std::printf("%-12s %7d games listed in %6.0f ms, peak %5.1f MiB (%5.1f above the window "
                "alone), sorted in %4.0f ms\n",
                qPrintable(QFileInfo(path).fileName()), list->games().gameCount(), listed, peak,
                peak - before, millisecondsSince(sortStart));
}

void gameLists() {
    const QTemporaryDir folder;
    writeNames(folder.filePath("WTHOR.JOU"), playerCount, "Player number ", 20);
    writeNames(folder.filePath("WTHOR.TRN"), eventCount, "Open tournament ", 26);
    const auto games = distinctGames();
    for (const int count : {tournamentBase / 10, tournamentBase}) {
        const QString stem = folder.filePath(QString::number(count));
        test::putFile(stem + ".wtb", wthorFile(std::span(games).first(count)));
        for (const char* ending : {".wtb", ".sgf", ".ggf", ".pgn", ".txt"}) {
            if (!QFile::exists(stem + ending)) {
                test::runCli({"convert", stem + ".wtb", stem + ending});
            }
            // A process of its own gives each file a peak of its own.
            std::fputs(
                qPrintable(test::runProgram("flipside-bench", {"--list", stem + ending}).out),
                stdout);
            std::fflush(stdout);
        }
    }
}

void explorerTimes() {
    const QTemporaryDir folder;
    const auto games = distinctGames();
    test::WindowPlayer player(test::quickLaunch({.mode = PlayMode::TwoPeople}));
    player.open(test::putFile(folder.filePath("games.wtb"), wthorFile(games)));
    player.window().findChild<GameListDialog*>()->hide();
    player.press(StudyCommands::explorer);
    const auto* panel = player.page().findChild<ExplorerPanel*>();
    std::vector<double> times;
    std::vector<double> lookUps;
    for (const std::vector<Move>& moves : std::span(games).first(5)) {
        player.press(PlayCommands::playAgain);
        for (const Move move : std::span(moves).first(moves.size() - 1)) {
            const auto start = Clock::now();
            player.play(move);
            if (!player.session().state().mustPass()) {
                test::waitUntil([&] { return !panel->continuations().empty(); });
                times.push_back(millisecondsSince(start));
                const auto again = Clock::now();
                explore(player.controller().opener().collection().games(), player.scene().board());
                lookUps.push_back(millisecondsSince(again));
            }
        }
    }
    printSpread("An explorer look-up, 140,000 games", lookUps);
    printSpread("A move to the explorer's table, 140,000 games", times);
}

void kills() {
    std::printf(
        "Killed 200 times at 20 changes a second: reopened on the last or last but one %d times\n",
        test::survivedKills(200, 50));
}

} // namespace flipside::bench
