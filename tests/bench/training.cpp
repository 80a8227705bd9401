#include "tests/bench/bench.h"
#include "tests/support/exercises.h"
#include "tests/support/window/pupil.h"

namespace flipside::bench {
namespace {

void timeNextExercise() {
    test::Pupil pupil;
    pupil.window().resize(1100, 800);
    QTest::qWait(200);
    auto start = Clock::now();
    pupil.press(LearnCommands::learn);
    pupil.window().repaint();
    const double shown = millisecondsSince(start);
    test::waitUntil([&] { return pupil.training().isRead(); });
    std::printf("Learn is on screen after %.0f ms, and has its exercises after %.0f ms\n", shown,
                millisecondsSince(start));
    pupil.choose(LearnPage::Way::Exercises);
    std::vector<double> times;
    for (int done = 0; done < 200; ++done) {
        done % 2 == 0 ? pupil.solve() : pupil.press(DrillCommands::showAnswer);
        start = Clock::now();
        pupil.press(DrillCommands::next);
        pupil.window().repaint();
        times.push_back(millisecondsSince(start));
    }
    printSpread("The next exercise, to the painted board", times);
}

void simulatePlayers() {
    constexpr int runs = 30;
    std::map<int, std::vector<int>> ratings;
    for (const int level : {4, 6, 8}) {
        double drift = 0;
        for (int seed = 0; seed < runs; ++seed) {
            const auto history = test::simulatedProgress(level, 100, 100 * level + seed).ratings();
            ratings[level].push_back(history.at(49).rating);
            drift += std::abs(history.back().rating - history.at(49).rating) / double{runs};
        }
        std::vector<int> sorted = ratings[level];
        std::ranges::sort(sorted);
        std::printf(
            "Level %d after 50 exercises: median %d, from %d to %d; 50 more move it by %.0f\n",
            level, sorted[runs / 2], sorted.front(), sorted.back(), drift);
    }
    int inOrder = 0;
    for (int run = 0; run < runs; ++run) {
        inOrder += ratings[4][run] < ratings[6][run] && ratings[6][run] < ratings[8][run] ? 1 : 0;
    }
    std::printf("They are in order in %d of %d runs\n", inOrder, runs);
}

} // namespace

void training() {
    timeNextExercise();
    simulatePlayers();
}

void confirmExercises() {
    Analyst analyst(defaultGame(), {});
    int exact = 0;
    int faults = 0;
    for (const Exercise& exercise : shipped::exercises()) {
        if (!isPlayedOut(exercise.goal)) {
            continue;
        }
        ++exact;
        if (const QString fault = test::faultOf(exercise, analyst); !fault.isEmpty()) {
            ++faults;
            std::printf("%s: %s\n", qPrintable(fault), writeExercise(exercise).c_str());
        }
    }
    std::printf("The solver confirms %d of %d exact exercises\n", exact - faults, exact);
}

} // namespace flipside::bench
