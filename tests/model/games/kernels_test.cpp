#include "model/catalog/game_list.h"
#include "model/games/reversi/engine/solver.h"
#include "model/games/reversi/position.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

namespace flipside::test {

/// The engine's fast pieces, each against the plain rules, on every kind of processor at hand.
class KernelsTest : public QObject {
    Q_OBJECT

    using Position = ReversiPosition<8>;

private slots:
    void initTestCase_data() {
        QTest::addColumn<bool>("isPortable");
        QTest::newRow("portable") << true;
        QTest::newRow("best") << false;
    }

    void movesAndFlipsFollowTheRules() {
        Random random(1);
        for (int round = 0; round < 20'000; ++round) {
            const Position position = randomPosition(random, 1 + random.below(60));
            const engine::Discs discs = discsOf(position);
            QCOMPARE(onCpu([&](auto cpu) { return engine::playable(cpu, discs); }),
                     position.playable());
            for (const Cell cell : Grid<8>::cells(position.empty())) {
                QCOMPARE(onCpu([&](auto cpu) { return engine::flips(cpu, discs, cell); }),
                         position.flips(cell));
            }
        }
    }

    void theLastFlipsAreCounted() {
        Random random(2);
        for (int round = 0; round < 20'000; ++round) {
            const Position position = randomPosition(random, 1);
            const Cell last = firstCell(position.empty());
            QCOMPARE(engine::countLastFlips(position.own(), last), countBits(position.flips(last)));
        }
    }

    void stableDiscsAreNeverFlipped() {
        Random random(3);
        int found = 0;
        for (int round = 0; round < 3000; ++round) {
            Position position = randomPosition(random, 4 + random.below(30));
            const std::uint64_t stable = engine::stableDiscs(position.theirs(), position.empty());
            found += countBits(stable & ~Grid<8>::edges);
            while (!position.isOver({})) {
                const Cell move = random.pick(position.moves({}));
                QVERIFY(move == passCell || (position.flips(move) & stable) == 0);
                position = position.play(move);
            }
        }
        QVERIFY(found > 1000);
    }

    /// Lopsided boards bring on passes, wipe-outs and stability cut-offs.
    void theSolverBoundsTheTruth() {
        Random random(4);
        for (int round = 0; round < 600; ++round) {
            const Position position = randomPosition(random, 5 + random.below(4));
            const int truth = perfectMargin(position);
            for (const int alpha : {truth - 1, truth + 1, 2 * random.below(64) - 63}) {
                const int bound = onCpu([&]<class C>(C) {
                    return engine::Solver<C>(20).solve(discsOf(position), position.playable(),
                                                       alpha);
                });
                QVERIFY(truth > alpha ? alpha < bound && bound <= truth
                                      : truth <= bound && bound <= alpha);
            }
        }
    }

private:
    template <class Function>
    static std::invoke_result_t<Function, PortableCpu> onCpu(const Function& function) {
        QFETCH_GLOBAL(const bool, isPortable);
        return withCpu(isPortable ? Cpu::Portable : bestCpu(), function);
    }

    static engine::Discs discsOf(const Position& position) {
        return {position.own(), position.theirs()};
    }

    static Position randomPosition(Random& random, int empties) {
        return Position::from(randomBoard(8, empties, random));
    }

    static int perfectMargin(const Position& position) {
        int best = position.isOver({}) ? position.finalMargin() / onePiece : -64;
        for (const Cell move : position.moves({})) {
            best = std::max(best, -perfectMargin(position.play(move)));
        }
        return best;
    }
};

FLIPSIDE_TEST(KernelsTest);

} // namespace flipside::test

#include "kernels_test.moc"
