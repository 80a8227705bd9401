#include "controller/core/training/shipped.h"
#include "model/base/symmetry.h"
#include "model/catalog/game_list.h"
#include "model/training/drill_run.h"
#include "tests/support/disk.h"
#include "tests/support/exercises.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

namespace flipside::test {

class ExercisesTest : public QObject {
    Q_OBJECT

private slots:
    void theSetIsLargeDistinctAndCoversEveryIdeaAndStrength() {
        std::set<std::string> keys;
        std::map<Idea, int> byIdea;
        std::map<int, int> byRating;
        for (const Exercise& exercise : shipped::exercises()) {
            QVERIFY(keys.insert(exercise.key()).second && !exercise.ideas.empty() &&
                    exercise.tempting);
            const int empties = exercise.board.count(Piece::Empty);
            QCOMPARE(empties >= 4 && empties <= 16, isPlayedOut(exercise.goal));
            ++byRating[exercise.rating / 400];
            for (const Idea idea : exercise.ideas) {
                ++byIdea[idea];
            }
        }
        QVERIFY(keys.size() >= 5000);
        QVERIFY(std::ranges::is_sorted(shipped::exercises(), {}, &Exercise::rating));
        for (const Idea idea : defaultGame().facts().ideas) {
            QVERIFY2(byIdea[idea] >= 5, idOf(idea).data());
        }
        for (int band = 1; band <= 5; ++band) {
            QVERIFY(byRating[band] >= 100);
        }
    }

    void theSolverConfirmsASampleWhicheverWayItIsTurned() {
        Random random(18);
        Analyst analyst(defaultGame(), {});
        for (int midgames = 0, checked = 0; checked < 150; ++checked) {
            const Exercise exercise = random.pick(shipped::exercises());
            const Exercise turned = exercise.image(random.below(symmetryCount));
            QCOMPARE(turned.key(), exercise.key());
            if (isPlayedOut(exercise.goal) || ++midgames <= 8) {
                const QString fault = faultOf(turned, analyst);
                QVERIFY2(fault.isEmpty(), qPrintable(fault + ": " + writeExercise(turned).c_str()));
            }
        }
    }

    void anyMoveThatKeepsTheGoalIsAcceptedAndNoOther() {
        Random random(5);
        Analyst analyst(defaultGame(), {});
        int detours = 0;
        for (int played = 0; played < 40;) {
            const Exercise exercise = random.pick(shipped::exercises());
            if (exercise.goal != Goal::Win || exercise.board.count(Piece::Empty) > 10) {
                continue;
            }
            DrillRun run({Drill::of(exercise)});
            while (run.isOpen()) {
                const StatePtr position = run.question().position;
                const Move move = random.pick(position->legalMoves());
                const bool wins = analyst.score(*position, move).score > 0;
                detours += wins && move != run.question().answers.front() ? 1 : 0;
                run.tryMove(move);
                run.judge(judgeAttempt(run.question(), move));
                QCOMPARE(run.stage() != DrillRun::Stage::Wrong, wins);
                while (run.stage() == DrillRun::Stage::Replying) {
                    const Score best = analyst.best(run.session().state()).score;
                    const StatePtr before = run.session().node().state;
                    run.reply();
                    QCOMPARE(analyst.score(*before, run.session().node().move).score, best);
                }
                if (!wins) {
                    run.askAgain();
                    QCOMPARE(run.question().position->board(), position->board());
                }
            }
            QCOMPARE(run.session().state().outcome()->winner, exercise.board.sideToMove);
            ++played;
        }
        QVERIFY(detours > 0);
    }

    void playersOfThreeStrengthsSettleInTheirOrder() {
        int weaker = 0;
        for (const int level : {4, 6, 8}) {
            const TrainingProgress progress = simulatedProgress(level, 50, 1);
            QVERIFY(progress.isRatingSettled() && progress.rating() > weaker + 200);
            weaker = progress.rating();
        }
    }

    void theExerciseOfTheDayChangesDaily() {
        std::set<const Exercise*> year;
        for (Day day = 2'461'000; day < 2'461'365; ++day) {
            year.insert(&shipped::curriculum().exerciseOf(day));
        }
        QCOMPARE(year.size(), 365);
    }

    void readsVersion1AndNamesAFault() {
        const QByteArray sample = contentOf(sourcePath("tests/samples/exercises-1.txt"));
        const std::vector<Exercise> read = readExercises(sample.toStdString());
        QCOMPARE(read.size(), 4);
        QCOMPARE(writeExercises(read), sample.toStdString());
        QVERIFY(readExercises(
                    ("\xEF\xBB\xBF" + QByteArray(sample).replace("\n", "\r\n")).toStdString()) ==
                read);
        try {
            readExercises(QByteArray(sample).replace(" draw ", " tie ").toStdString());
            QFAIL("An unknown goal was read.");
        } catch (const BadExercise& fault) {
            QCOMPARE(fault.what(), "line 3: “tie” does not belong there");
        }
    }
};

FLIPSIDE_TEST(ExercisesTest);

} // namespace flipside::test

#include "exercises_test.moc"
