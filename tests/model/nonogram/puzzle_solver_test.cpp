#include "model/nonogram/generator.h"
#include "model/nonogram/hint.h"
#include "model/nonogram/line_solver.h"
#include "model/nonogram/solver.h"
#include "tests/support/pictures.h"
#include "tests/support/registry.h"

#include <map>

namespace flipside::test {
namespace {

Marks pictureOfBits(int columns, int rows, unsigned bits) {
    Marks picture(columns, rows);
    for (int index = 0; index < columns * rows; ++index) {
        picture[picture.squareOf(index)] = (bits >> index & 1) != 0 ? Mark::Filled : Mark::Blank;
    }
    return picture;
}

/// What all arrangements that agree with the marks have in common.
std::optional<LineBits> commonTo(const std::vector<unsigned>& arrangements, int length,
                                 unsigned filled, unsigned crossed) {
    std::optional<LineBits> common;
    const unsigned all = (1U << length) - 1;
    for (const unsigned bits : arrangements) {
        if ((bits & filled) != filled || (bits & crossed) != 0) {
            continue;
        }
        const LineBits before = common.value_or(LineBits{all, all});
        common = {before.filled & bits, before.crossed & ~bits};
    }
    return common;
}

QString finishedBlocks(const Clue& clue, const QString& line) {
    const auto facts =
        solveLine(clue, static_cast<int>(line.size()), LineBits::of(marksOf(line), {}));
    return QString::fromStdString(facts.value().finishedBlocks.to_string()).right(std::ssize(clue));
}

} // namespace

class PuzzleSolverTest : public QObject {
    Q_OBJECT

private slots:
    void theLineSolverEqualsBruteForceOnAllShortLines() {
        for (int length = 1; length <= 9; ++length) {
            std::map<Clue, std::vector<unsigned>> arrangements;
            for (unsigned bits = 0; bits < 1U << length; ++bits) {
                arrangements[cluesOf(pictureOfBits(length, 1, bits)).rows[0]].push_back(bits);
            }
            arrangements.try_emplace({length + 1});
            arrangements.try_emplace({length, 1});
            for (unsigned marks = 0; marks < 1U << 2 * length; ++marks) {
                const unsigned filled = marks >> length;
                const unsigned crossed = marks & ((1U << length) - 1);
                if ((filled & crossed) != 0) {
                    continue;
                }
                for (const auto& [clue, all] : arrangements) {
                    const auto facts = solveLine(clue, length, {filled, crossed});
                    if ((facts ? std::optional(facts->certain) : std::nullopt) !=
                        commonTo(all, length, filled, crossed)) {
                        QFAIL(qPrintable(QString("length %1, filled %2, crossed %3")
                                             .arg(length)
                                             .arg(filled)
                                             .arg(crossed)));
                    }
                }
            }
        }
    }

    void theLongestLinesFitTheBits() {
        const WideBits all = (WideBits{1} << maxPuzzleSize) - 1;
        QVERIFY(solveLine({maxPuzzleSize}, maxPuzzleSize, {})->certain == (LineBits{all, 0}));
        QVERIFY(solveLine({}, maxPuzzleSize, {})->certain == (LineBits{0, all}));
        QCOMPARE(countBits(solveLine(Clue(63, 1), maxPuzzleSize, {})->certain.crossed), 62);
        QVERIFY(!solveLine(Clue(64, 1), maxPuzzleSize, {}));
    }

    /// The digits run from the last block to the first.
    void aBlockIsFinishedOnlyWhenItIsSurelyThatBlock() {
        QCOMPARE(finishedBlocks({2, 1}, "##......"), "01");
        QCOMPARE(finishedBlocks({3, 1}, "..###..."), "01");
        QCOMPARE(finishedBlocks({1, 1}, "...#...."), "00");
        QCOMPARE(finishedBlocks({1, 1}, "...#..#."), "11");
        QCOMPARE(finishedBlocks({3}, "##......"), "0");
    }

    void theCountOfSolutionsEqualsBruteForce() {
        constexpr int columns = 5;
        constexpr int rows = 4;
        std::map<std::pair<std::vector<Clue>, std::vector<Clue>>, int> counts;
        std::vector<Clues> asked;
        Random random(1);
        for (int round = 0; round < 3000; ++round) {
            Clues clues = cluesOf(randomPicture(columns, rows, 20 + random.below(40), random));
            // Shuffling keeps the totals, and often leaves no solution.
            if (round % 3 == 0) {
                random.shuffle(clues.rows);
            }
            counts[{clues.rows, clues.columns}] = 0;
            asked.push_back(clues);
        }
        for (unsigned bits = 0; bits < 1U << columns * rows; ++bits) {
            Clues clues = cluesOf(pictureOfBits(columns, rows, bits));
            if (const auto found = counts.find({std::move(clues.rows), std::move(clues.columns)});
                found != counts.end()) {
                ++found->second;
            }
        }
        std::array<int, 3> seen{};
        for (const Clues& clues : asked) {
            const int expected = std::min(counts[{clues.rows, clues.columns}], 2);
            const PuzzleCheck check = checkPuzzle(clues);
            QCOMPARE(check.solutions, expected);
            QVERIFY(expected == 0 || cluesOf(check.solution.value()) == clues);
            ++seen[expected];
        }
        QVERIFY(std::ranges::min(seen) > 100);
    }

    /// Little effort makes every stage give up in turn, and none may then guess.
    void anAnswerNeverDependsOnTheEffort() {
        Random random(2);
        std::array<int, 2> decided{};
        for (int round = 0; round < 150; ++round) {
            const Clues clues = cluesOf(randomPicture(10, 10, 38, random));
            const int truth = checkPuzzle(clues).solutions.value();
            for (const int effort : {0, 100, 400, 2000, 10'000}) {
                const auto answer = checkPuzzle(clues, blankGridFor(clues), {}, effort).solutions;
                QCOMPARE(answer.value_or(truth), truth);
                ++decided[answer ? 1 : 0];
            }
        }
        QVERIFY(decided[0] > 50 && decided[1] > 50);
    }

    void aStoppedCheckIsUndecided() {
        const std::stop_source stop;
        stop.request_stop();
        QVERIFY(!checkPuzzle(cluesOf(marksOf("#. .#")), stop.get_token()).solutions);
    }

    void theCellsInDoubtAreThoseThatCanDiffer() {
        QCOMPARE(textOf(checkPuzzle(cluesOf(marksOf("#... .#.. .... ...#"))).certain).count('x'),
                 7);
        QCOMPARE(textOf(checkPuzzle(cluesOf(marksOf("#..## .#.##"))).certain), "..x## ..x##");
    }

    void generatedPuzzlesYieldToLineLogic() {
        Random random(3);
        for (const auto& [columns, rows] :
             {std::pair{2, 2}, {5, 5}, {10, 15}, {20, 20}, {60, 30}}) {
            for (int round = 0; round < 10; ++round) {
                const Marks picture = generatePicture(columns, rows, random).value();
                const PuzzleCheck check = checkPuzzle(cluesOf(picture));
                QVERIFY(check.yieldsToLineLogic);
                QCOMPARE(digitsOf(check.solution.value()), digitsOf(picture));
                QVERIFY(columns < 10 ||
                        std::ssize(picture.squaresWith(Mark::Filled)) < columns * rows * 2 / 3);
            }
        }
    }

    void followingTheHintsSolvesAnyPuzzle() {
        Random random(4);
        std::map<PuzzleHint::Kind, int> kinds;
        for (int round = 0; round < 60; ++round) {
            const Clues clues = cluesOf(randomPicture(7, 7, 40, random));
            for (Marks marks = blankGridFor(clues); cluesOf(marks) != clues;) {
                const PuzzleHint hint = findHint(clues, marks);
                QVERIFY(hint.square && marks[*hint.square] == Mark::Blank);
                marks[*hint.square] = hint.mark;
                ++kinds[hint.kind];
            }
        }
        QCOMPARE(kinds.size(), 3);
    }

    void aHintPointsAtWhatIsWrong() {
        using enum PuzzleHint::Kind;
        const PuzzleHint wrong = findHint(cluesOf(marksOf("### #.. #..")), marksOf("... ..# ..."));
        QCOMPARE(wrong.kind, WrongMark);
        QCOMPARE(wrong.square, (Square{2, 1}));
        const Clues either = cluesOf(marksOf("#. .#"));
        QCOMPARE(findHint(either, marksOf(".# ..")).kind, LineLogic);
        QCOMPARE(findHint(either, marksOf("## ..")).kind, WrongLine);
        QCOMPARE(findHint(either, marksOf("#. .x")).kind, DeadEnd);
        QCOMPARE(findHint({{{2}, {}}, {{2}, {}}}, Marks(2, 2)).kind, NoSolution);
    }
};

FLIPSIDE_TEST(PuzzleSolverTest);

} // namespace flipside::test

#include "puzzle_solver_test.moc"
