#include "tests/bench/bench.h"

#include <QApplication>

#include <map>

/// Runs the benchmarks named on the command line, or all of them.
int main(int argc, char** argv) {
    using namespace flipside::bench;
    const QApplication application(argc, argv);
    const std::map<QString, void (*)()> benchmarks{
        {"undo", undoLatency},     {"event-loop", eventLoopDelay},
        {"move-times", moveTimes}, {"game-lists", gameLists},
        {"kills", kills},          {"puzzles", puzzles},
    };
    const QStringList chosen = QApplication::arguments().mid(1);
    if (chosen.value(0) == "--list") {
        listOneFile(chosen.value(1));
        return 0;
    }
    for (const QString& name : chosen) {
        if (!benchmarks.contains(name)) {
            std::fprintf(stderr, "There is no benchmark \"%s\".\n", qPrintable(name));
            return 2;
        }
    }
    for (const auto& [name, run] : benchmarks) {
        if (chosen.isEmpty() || chosen.contains(name)) {
            run();
        }
    }
    return 0;
}
