#include "controller/core/storage/files.h"
#include "controller/core/training/lesson_file.h"
#include "controller/core/training/shipped.h"
#include "model/catalog/game_list.h"
#include "model/training/drill.h"
#include "tests/support/disk.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <QTemporaryDir>

namespace flipside::test {

class LessonsTest : public QObject {
    Q_OBJECT

private slots:
    void theCoursesAreWholeAndInOrder() {
        std::map<std::string_view, int> lessons;
        std::set<std::string> keys;
        std::vector<Idea> ideas;
        int tasks = 0;
        for (const Lesson& lesson : shipped::lessons()) {
            ++lessons[lesson.course()];
            QVERIFY(keys.insert(lesson.id).second && lesson.taskCount() >= 4);
            QVERIFY(!lesson.title.empty() && !lesson.text.empty() && !lesson.prompt.empty());
            for (const std::string& key : lesson.taskKeys()) {
                QVERIFY2(keys.insert(key).second, key.c_str());
            }
            if (lesson.game == &defaultGame()) {
                tasks += lesson.taskCount();
                if (lesson.idea) {
                    ideas.push_back(*lesson.idea);
                }
            }
        }
        QVERIFY(lessons["reversi"] >= 24 && tasks >= 120 && lessons["ywf"] >= 5);
        QVERIFY(lessons["tictactoe"] > 0 && lessons["nonogram"] > 0);
        QVERIFY(ideas == defaultGame().facts().ideas);
        QCOMPARE(shipped::course().lessonOn(*findGame("reversi6"), Idea::Wedge)->id, "wedge");
    }

    void theEngineProvesEveryTask_data() {
        QTest::addColumn<const Lesson*>("lesson");
        for (const Lesson& lesson : shipped::lessons()) {
            if (lesson.game) {
                QTest::newRow(lesson.id.c_str()) << &lesson;
            }
        }
    }

    void theEngineProvesEveryTask() {
        QFETCH(const Lesson*, lesson);
        Analyst analyst(*lesson->game, {});
        for (const Exercise& task : lesson->tasks) {
            const std::string written = writeExercise(task);
            const Question question{task.game, task.position(), task.goal};
            QCOMPARE(task.game, lesson->game);
            for (const Move answer : task.answers) {
                QVERIFY2(judgeAttempt(question, answer).isRight, written.c_str());
            }
            if (task.goal != Goal::AnyMove) {
                const Attempt tempted = judgeAttempt(question, task.tempting.value());
                QVERIFY2(!tempted.isRight, written.c_str());
                QVERIFY2(!lesson->idea || tempted.move.remark.fault() == lesson->idea,
                         written.c_str());
            }
        }
    }

    /// The glossary's examples have proofs of their own.
    void whatTheDemonstrationsShowIsSo() {
        for (const Lesson& lesson : shipped::lessons()) {
            if (!lesson.game || lesson.idea) {
                continue;
            }
            for (const Lesson::Demonstration& shown : lesson.demonstrations) {
                std::vector<Move> moves = shown.illustration.played;
                std::ranges::copy(shown.illustration.line, std::back_inserter(moves));
                StatePtr state = shown.start;
                for (const Move move : moves) {
                    QVERIFY2(state->isLegal(move), lesson.id.c_str());
                    state = state->after(move);
                }
                const Goal goal = lesson.tasks.front().goal;
                Analyst analyst(*lesson.game, {});
                const std::vector<Move> right = rightMoves(goal, analyst, *shown.start);
                QVERIFY2(moves.empty() || std::ranges::count(right, moves.front()) == 1,
                         lesson.id.c_str());
                QVERIFY2(!isPlayedOut(goal) || (right.size() == 1 && state->isOver()),
                         lesson.id.c_str());
            }
        }
    }

    void everyLineTaskAgreesWithTryingAllArrangements() {
        for (const Lesson& lesson : shipped::lessons()) {
            for (const LineTask& task : lesson.lineTasks) {
                QVERIFY2(!task.isSolved() && task.marks.size() <= 10, task.written().c_str());
                for (int cell = 0; cell < std::ssize(task.marks); ++cell) {
                    const std::set<Mark> possible = marksPossibleAt(task, cell);
                    QCOMPARE(task.solution()[cell],
                             possible.size() == 1 ? *possible.begin() : Mark::Blank);
                    const auto otherwise = task.marks[cell] == Mark::Blank
                                               ? task.counterexample(cell, Mark::Filled)
                                               : std::nullopt;
                    QVERIFY(!otherwise ||
                            ((*otherwise)[cell] == Mark::Crossed && fits(task, *otherwise)));
                }
            }
        }
    }

    void readsVersion1AndNamesAFault() {
        const QString sample = sourcePath("tests/samples/lessons-1.json");
        const std::vector<Lesson> lessons = readLessons(sample);
        QCOMPARE(lessons.size(), 2);
        QCOMPARE(namesOf(lessons[0].demonstrations.at(0).illustration.line), "b1");
        QCOMPARE(lessons[1].tasks.at(0).ideas, std::vector{Idea::Threat});
        QCOMPARE(lessons[1].demonstrations.size(), 2);

        const QTemporaryDir folder;
        try {
            readLessons(putFile(folder.filePath("bad.json"),
                                contentOf(sample).replace("good c1", "good a1")));
            QFAIL("A move on a taken square was read.");
        } catch (const FileError& error) {
            QVERIFY2(error.message.endsWith("lesson 2: one of its first moves is not legal."),
                     qPrintable(error.message));
        }
    }

private:
    static bool fits(const LineTask& task, const std::vector<Mark>& marks) {
        Marks row(static_cast<int>(marks.size()), 1);
        for (int cell = 0; cell < row.columns(); ++cell) {
            row[{cell, 0}] = marks[cell];
            if (task.marks[cell] != Mark::Blank && task.marks[cell] != marks[cell]) {
                return false;
            }
        }
        return cluesOf(row).rows.front() == task.clue;
    }

    static std::set<Mark> marksPossibleAt(const LineTask& task, int cell) {
        std::set<Mark> possible;
        std::vector<Mark> marks(task.marks.size());
        for (unsigned bits = 0; bits < 1U << marks.size(); ++bits) {
            for (std::size_t index = 0; index < marks.size(); ++index) {
                marks[index] = (bits >> index & 1) != 0 ? Mark::Filled : Mark::Crossed;
            }
            if (fits(task, marks)) {
                possible.insert(marks[cell]);
            }
        }
        return possible;
    }
};

FLIPSIDE_TEST(LessonsTest);

} // namespace flipside::test

#include "lessons_test.moc"
