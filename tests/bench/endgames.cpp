#include "tests/bench/bench.h"
#include "tests/bench/peers.h"
#include "tests/support/ffo.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace flipside::bench {
namespace {

/// In seconds, for the whole program from its start.
double timeSolving(const QStringList& positions, int threads) {
    const auto start = Clock::now();
    const test::FfoRun run = test::solveFfo(positions, threads);
    const double seconds = millisecondsSince(start) / 1000;
    std::printf("Flipside, %d thread(s): %lld of %lld right, %.1f s, %.0f million nodes\n", threads,
                positions.size() - run.faults.size(), positions.size(), seconds, run.nodes / 1e6);
    for (const QString& fault : run.faults) {
        std::printf("  wrong: %s\n", qPrintable(fault));
    }
    std::fflush(stdout);
    return seconds;
}

/// Its default table has 2^22 entries of 16 bytes, as ours does.
std::optional<double> timeZebra(const QString& program, const QStringList& positions) {
    const QTemporaryDir folder;
    QFile script(folder.filePath("positions"));
    if (!script.open(QIODevice::WriteOnly)) {
        return std::nullopt;
    }
    for (const QString& position : positions) {
        script.write(position.section(';', 0, 0).toLatin1() + '\n');
    }
    script.close();

    QProcess zebra;
    zebra.setWorkingDirectory(QFileInfo(program).path());
    const auto start = Clock::now();
    zebra.start(program, {"-n", "1", "-h", "22", "-b", "0", "-e", "0", "-script", script.fileName(),
                          folder.filePath("results")});
    if (!zebra.waitForFinished(-1) || zebra.exitCode() != 0 ||
        QFileInfo(folder.filePath("results")).size() == 0) {
        return std::nullopt;
    }
    return millisecondsSince(start) / 1000;
}

} // namespace

void endgames(const Peers& peers) {
    const QStringList positions = test::ffoPositions(40, 49);
    if (positions.isEmpty()) {
        std::puts("FFO 40-49: skipped, as the positions are not here");
        return;
    }
    std::puts("FFO 40-49");
    const double alone = timeSolving(positions, 1);
    std::printf("Two threads are %.2f times faster\n", alone / timeSolving(positions, 2));
    if (peers.zebra.isEmpty()) {
        std::puts("Zebra: skipped; give --zebra");
    } else if (const auto seconds = timeZebra(peers.zebra, positions)) {
        std::printf("Zebra, 1 thread: %.1f s; Flipside takes %.2f of that\n", *seconds,
                    alone / *seconds);
    } else {
        std::printf("Zebra: %s did not run\n", qPrintable(peers.zebra));
    }
}

void allEndgames() {
    const QStringList positions = test::ffoPositions(1, 59);
    std::puts(positions.isEmpty() ? "FFO 1-59: skipped, as the positions are not here"
                                  : "FFO 1-59");
    if (!positions.isEmpty()) {
        timeSolving(positions, 2);
    }
}

} // namespace flipside::bench
