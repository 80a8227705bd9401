#include "controller/core/library/store/database.h"
#include "controller/core/library/store/training_tables.h"
#include "controller/core/storage/work_store.h"
#include "controller/desktop/training/idea_screen.h"
#include "controller/desktop/training/line_lesson_screen.h"
#include "controller/desktop/training/progress_screen.h"
#include "controller/desktop/training/retry.h"
#include "model/training/progress/training_progress.h"
#include "tests/support/disk.h"
#include "tests/support/registry.h"
#include "tests/support/window/pupil.h"
#include "view/play/play_commands.h"
#include "view/shell/shell_commands.h"
#include "view/study/coach_commands.h"
#include "view/study/glossary/glossary_window.h"
#include "view/study/review_commands.h"

namespace flipside::test {

class LearningWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aNewPlayersTrainingIsTheFirstLesson() {
        Pupil pupil;
        pupil.press(LearnCommands::todaysTraining);
        QVERIFY(waitUntil([&] { return pupil.isOn<DrillScreen>(); }));
        QCOMPARE(pupil.drills().panel().content().title, "Your first flip");
        pupil.passDemonstrations();
        pupil.tryMove(moveOf("a1"));
        QVERIFY(!pupil.run().grade());
        QVERIFY(pupil.solveAll());
        QCOMPARE(pupil.said(),
                 "That is today’s training done. You solved 5 of 5 at the first try.");
        QCOMPARE(pupil.drills().panel().content().stars, 3);
        pupil.press(LearnCommands::nextLesson);
        QCOMPARE(pupil.window().windowTitle(), "Many lines at once");
        QCOMPARE(pupil.learn().lessonCard(0).content().stars, 3);
        const ActionCard::Content& today = pupil.learn().card(LearnPage::Way::Today).content();
        QVERIFY(today.isTicked && today.text.startsWith("Done for today."));
        QCOMPARE(pupil.line(), "");
    }

    void aWrongMoveIsPlayedOutAndTakenBack() {
        Pupil pupil;
        pupil.chooseLesson("x-square");
        pupil.passDemonstrations();
        BoardScene& scene = pupil.drills().board().scene();
        const Board asked = scene.board();
        bool hasLostCorner = false;
        connect(&pupil.drills().board().explainer(), &Explainer::stepped, &scene, [&] {
            for (const Square corner : cornersOf(asked)) {
                hasLostCorner |= asked[corner] == Piece::Empty &&
                                 scene.board()[corner] == pieceOf(other(asked.sideToMove));
            }
        });
        pupil.tryMove(*pupil.run().drill().tempting);
        QVERIFY(hasLostCorner && scene.board() == asked && !scene.detour());
        QVERIFY2(pupil.said().contains("X-square") && pupil.said().endsWith("Try again."),
                 qPrintable(pupil.said()));
        // It is stored before the task is over.
        QCOMPARE(storedBy(pupil).answers.at(0).grade, Grade::Missed);
        QVERIFY(pupil.solveAll());
        QCOMPARE(storedBy(pupil).answers.size(), 5);
        QCOMPARE(pupil.drills().panel().content().stars, 2);
    }

    void anIllegalMoveIsRefusedInTheWordsOfTheLessons() {
        Pupil pupil;
        pupil.chooseLesson("x-square");
        pupil.passDemonstrations();
        const auto& position = *pupil.run().question().position;
        const auto corners = cornersOf(position.board());
        const auto illegal = std::ranges::find(corners, Refusal::FlanksNothing, [&](Square corner) {
            return position.refusal(corner);
        });
        QVERIFY(illegal != corners.end());
        pupil.tryMove(*illegal);
        QVERIFY2(pupil.said().contains("must trap a disc"), qPrintable(pupil.said()));
    }

    void hintsComeInStepsAndLeadToTheAnswer_data() {
        QTest::addColumn<QString>("lesson");
        for (const char* id : {"passing", "wedge", "parity", "ywf-change", "ttt-fork"}) {
            QTest::newRow(id) << id;
        }
    }

    void hintsComeInStepsAndLeadToTheAnswer() {
        QFETCH(QString, lesson);
        Pupil pupil;
        pupil.chooseLesson(lesson.toStdString());
        pupil.passDemonstrations();
        const StudyLayer::Marks& marks = pupil.drills().board().scene().study().marks();
        const Square answer = pupil.run().drill().answers.front().square();
        for (int step = 0; step < 3; ++step) {
            pupil.press(ShellCommands::hint);
            QVERIFY(pupil.waitForIdle() && pupil.said().startsWith("Hint: "));
            QVERIFY(step != 1 || marks.idea.area.contains(answer));
            QCOMPARE(marks.suggestion == answer, step == 2);
        }
        pupil.solve();
        QCOMPARE(pupil.run().grade(), Grade::Hinted);
    }

    void theGoalOfAnEndgameStaysInViewBesideAHint() {
        Pupil pupil;
        pupil.choose(LearnPage::Way::Exercises);
        for (int tries = 0; tries < 200 && pupil.run().question().goal != Goal::Win; ++tries) {
            pupil.press(DrillCommands::showAnswer);
            pupil.press(DrillCommands::next);
        }
        pupil.press(ShellCommands::hint);
        QVERIFY(pupil.waitForIdle() && pupil.said().startsWith("Hint: "));
        QVERIFY(pupil.drills().panel().content().text.contains("to play and win."));
    }

    void exercisesGoOnAndMoveTheRating() {
        Pupil pupil;
        pupil.choose(LearnPage::Way::Exercises);
        std::set<std::string> boards;
        for (int done = 0; done < 11; ++done) {
            QCOMPARE(pupil.drills().panel().content().text.contains("Your rating"), done == 10);
            const int before = pupil.training().progress().rating();
            QVERIFY(boards.insert(flatString(pupil.run().question().position->board())).second);
            done < 3 ? pupil.solve() : pupil.press(DrillCommands::showAnswer);
            QCOMPARE(pupil.training().progress().rating() > before, done < 3);
            pupil.press(DrillCommands::next);
        }
        pupil.press(LearnCommands::progress);
        ProgressPage& page = *pupil.screen<ProgressScreen>().page();
        QCOMPARE(page.rating().marks().size(), 2);
        QVERIFY(page.rating().caption().contains("not a tournament rating"));

        const QTemporaryDir folder;
        pupil.press(LearnCommands::exportProgress);
        pupil.answerFileDialog(folder.filePath("mine"));
        QVERIFY(waitUntil(
            [&] { return contentOf(folder.filePath("mine.json")).count("\"grade\"") == 11; }));
        pupil.press(LearnCommands::resetProgress);
        pupil.answer("Reset");
        QVERIFY(waitUntil([&] { return page.rating().marks().empty(); }));
        QVERIFY(storedBy(pupil).empty());
    }

    void aHintIsRememberedAfterLeavingAndQuitting() {
        const QTemporaryDir folder;
        Launch launch = quickLaunch();
        launch.dataPath = folder.path();
        launch.today = [] { return QDate(2027, 3, 1); };
        {
            Pupil pupil(launch);
            pupil.choose(LearnPage::Way::OfTheDay);
            pupil.press(ShellCommands::hint);
            QVERIFY(!pupil.learn().card(LearnPage::Way::OfTheDay).content().isTicked);
            pupil.waitUntilSaved();
        }
        Pupil pupil(launch);
        pupil.choose(LearnPage::Way::OfTheDay);
        pupil.solve();
        QVERIFY(pupil.training().progress().ratings().empty());
        QVERIFY(pupil.learn().card(LearnPage::Way::OfTheDay).content().isTicked);
    }

    void anAnswerThatIsShownCanBePlayedButSolvesNothing() {
        Pupil pupil;
        pupil.choose(LearnPage::Way::Today);
        QVERIFY(pupil.drills().banner().accessibleName().startsWith("Mark 1 is on f5."));
        pupil.passDemonstrations();
        while (pupil.run().isOpen()) {
            pupil.press(DrillCommands::showAnswer);
            pupil.tryMove(pupil.run().question().answers.front());
            QCOMPARE(pupil.run().stage(), DrillRun::Stage::Solved);
            QCOMPARE(pupil.run().grade(), Grade::Missed);
            pupil.press(DrillCommands::next);
        }
        QCOMPARE(pupil.said(), "That is today’s training done. You solved none this time.");
        QCOMPARE(pupil.drills().banner().tone(), Banner::Tone::Loss);
    }

    void theWayForwardIsAlwaysTheLastButton() {
        Pupil pupil;
        pupil.chooseLesson("first-flip");
        QVERIFY(pupil.solveAll());
        QCOMPARE(pupil.drills().script()->ending(pupil.run()).offers,
                 (QList<Command>{LearnCommands::backToLearn, LearnCommands::nextLesson}));
    }

    void aLongListOfMistakesIsRetriedInShortRounds() {
        Pupil pupil;
        pupil.drills().begin(
            std::make_shared<Retry>(std::vector(7, Drill::of(shipped::exercises().front()))));
        for (const int count : {3, 4}) {
            QCOMPARE(pupil.run().count(), count);
            QVERIFY(pupil.solveAll());
            QCOMPARE(pupil.isEnabled(DrillCommands::retryMore), count == 3);
            pupil.press(DrillCommands::retryMore);
        }
    }

    void mistakesCanBeTriedBeforeTheyAreDue() {
        Pupil pupil;
        pupil.choose(LearnPage::Way::Cards);
        QVERIFY(pupil.said().startsWith("No mistakes yet."));
        pupil.choose(LearnPage::Way::Exercises);
        pupil.press(DrillCommands::showAnswer);
        pupil.choose(LearnPage::Way::Cards);
        QVERIFY(pupil.isOn<DrillScreen>());
        QCOMPARE(pupil.drills().panel().content().title, "Another try");
    }

    void anIdeaIsChosenByItsCardAndNamedOverItsExercises() {
        Pupil pupil;
        pupil.choose(LearnPage::Way::ByIdea);
        QVERIFY(pupil.isOn<IdeaScreen>());
        pupil.screen<IdeaScreen>().page()->card(1).click();
        QCOMPARE(pupil.drills().panel().content().title, "Giving a corner");
    }

    void theFirstLessonsLeadUntilThePlayerTriesAnExercise() {
        Pupil pupil;
        const auto leads = [&] {
            LearnPage& page = pupil.learn();
            QCoreApplication::processEvents();
            return page.lessonCard(0).mapTo(&page, QPoint()).y() <
                   page.card(LearnPage::Way::Exercises).mapTo(&page, QPoint()).y();
        };
        QVERIFY(leads());

        pupil.choose(LearnPage::Way::Exercises);
        pupil.solve();
        QVERIFY(!leads());
    }

    void aMistakeOfALostGameComesBackTheNextDay() {
        const QTemporaryDir folder;
        Launch launch = quickLaunch({.opponent = PlayerSpec::level(6)});
        launch.dataPath = folder.path();
        launch.cardDelay = {};
        launch.limits.depth = 6;
        launch.today = [] { return QDate(2027, 3, 1); };
        {
            Pupil pupil(launch);
            QVERIFY(pupil.playToEnd());
            QVERIFY(waitUntil([&] { return !storedBy(pupil).cards.empty(); }));
            QCOMPARE(pupil.learn().card(LearnPage::Way::Cards).content().text,
                     "None is due today, but you can try them now.");
        }
        launch.today = [] { return QDate(2027, 3, 2); };
        Pupil pupil(launch);
        pupil.choose(LearnPage::Way::Today);
        const int cards = pupil.training().progress().cardCount();
        const Card second =
            pupil.training().progress().dueCards(pupil.training().today()).at(1).card;
        pupil.press(LearnCommands::dropCard);
        QCOMPARE(TrainingProgress(storedBy(pupil)).cardCount(), cards - 1);
        QVERIFY(pupil.run().question().position->board() != second.exercise.board);
        pupil.solve();
        QCOMPARE(pupil.run().grade(), Grade::Clean);
        pupil.press(LearnCommands::openGameOfCard);
        QVERIFY(waitUntil([&] {
            return pupil.isOn<PlayScreen>() &&
                   pupil.session().node().moveNumber == second.moveNumber;
        }));
        QCOMPARE(pupil.session().tree()[*pupil.session().node().parent].state->board(),
                 second.exercise.board);
        pupil.press(LearnCommands::backToTraining);
        QVERIFY(pupil.isOn<DrillScreen>() && pupil.run().grade() == Grade::Clean);
    }

    void aRightMoveIsNeverToldOfABetterOne() {
        Pupil pupil;
        for (const char* lesson : {"takes-corner", "x-square", "swindle"}) {
            pupil.chooseLesson(lesson);
            pupil.solve();
            QVERIFY2(!pupil.said().contains("better move") && pupil.said().count('.') > 1,
                     qPrintable(pupil.said()));
        }
    }

    void aLessonGoesOnWhereItWasLeftAndASkippedExerciseStaysAway() {
        Pupil pupil;
        pupil.chooseLesson("many-lines");
        pupil.solve();
        pupil.chooseLesson("many-lines");
        QCOMPARE(pupil.drills().panel().content().grades.size(), 4);
        pupil.choose(LearnPage::Way::Exercises);
        std::set<std::string> boards;
        for (int skipped = 0; skipped < 40; ++skipped) {
            QVERIFY(boards.insert(flatString(pupil.run().question().position->board())).second);
            pupil.press(DrillCommands::skip);
        }
    }

    void theReviewAtTheEndCanBeSwitchedOff() {
        for (const bool isOn : {false, true}) {
            Pupil pupil;
            pupil.settings().change([&](Settings& settings) { settings.reviewsGames = isOn; });
            pupil.play("f5");
            QVERIFY(pupil.waitForTurn());
            pupil.game().resign();
            pupil.waitUntilSaved();
            Database database(pupil.game().store().library().libraryPath());
            QCOMPARE(database.number("SELECT count(*) FROM card_queue"), isOn ? 1 : 0);
        }
    }

    void theGlossaryAndAReviewLeadToTheLesson() {
        Pupil pupil(quickLaunch({.game = findGame("tictactoe"), .mode = PlayMode::TwoPeople}));
        pupil.play("a1 b2 b1 c3 c1");
        pupil.review();
        while (pupil.isEnabled(ReviewCommands::nextMoment)) {
            pupil.press(ReviewCommands::nextMoment);
        }
        pupil.pressInBanner(LearnCommands::takeLesson);
        QCOMPARE(pupil.window().windowTitle(), "Block the threat");

        pupil.controller().shell().glossary.open(defaultGame(), Idea::Wedge);
        for (auto* button :
             pupil.window().findChild<GlossaryWindow*>()->findChildren<QPushButton*>()) {
            if (button->text() == "Take the Lesson") {
                button->click();
            }
        }
        QCOMPARE(pupil.window().windowTitle(), "The wedge");
    }

    void aGuessInAPuzzleLessonIsRefuted() {
        Pupil pupil;
        pupil.chooseLesson("puzzle-overlap");
        pupil.press(DrillCommands::next);
        LinePage& page = *pupil.screen<LineLessonScreen>().page();
        QTest::keyClick(&page.cell(0), Qt::Key_Space);
        QVERIFY(pupil.said().startsWith("Cell 1 could be empty") &&
                page.content().marks[0] == Mark::Blank);
        QCOMPARE(page.content().arrangements.at(0).marks[0], Mark::Crossed);
        for (const int cell : {1, 2, 3}) {
            QTest::mouseClick(&page.cell(cell), Qt::LeftButton);
        }
        QVERIFY(pupil.isEnabled(DrillCommands::next));
        QCOMPARE(storedBy(pupil).answers.at(0).item, "4: .....");
    }

    void aDragInAPuzzleLessonMarksCellsUpToAWrongOne() {
        Pupil pupil;
        pupil.chooseLesson("puzzle-overlap");
        pupil.press(DrillCommands::next);
        LinePage& page = *pupil.screen<LineLessonScreen>().page();
        const auto drag = [&](int from, int to) {
            QWidget& cell = page.cell(from);
            const QPoint end = cell.rect().center() + QPoint((to - from) * cell.width(), 0);
            QTest::mousePress(&cell, Qt::LeftButton);
            QMouseEvent move(QEvent::MouseMove, end, cell.mapToGlobal(end), Qt::NoButton,
                             Qt::LeftButton, {});
            QCoreApplication::sendEvent(&cell, &move);
            QTest::mouseRelease(&cell, Qt::LeftButton, {}, end);
        };
        drag(4, 1);
        QVERIFY(pupil.said().startsWith("Cell 5 could be empty"));
        QCOMPARE(std::ranges::count(page.content().marks, Mark::Filled), 0);
        drag(1, 3);
        QCOMPARE(std::ranges::count(page.content().marks, Mark::Filled), 3);
    }

    void anythingMayBePressedAtAnyMoment() {
        Pupil pupil;
        Random random(18);
        std::set<DrillRun::Stage> stages;
        pupil.choose(LearnPage::Way::Exercises);
        for (int step = 0; step < 1500; ++step) {
            const int roll = random.below(100);
            if (roll < 2) {
                pupil.chooseLesson(random.pick(shipped::lessons()).id);
            } else if (roll < 4 || !pupil.isOn<DrillScreen>()) {
                pupil.choose(random.pick(std::array{
                    LearnPage::Way::Today, LearnPage::Way::Exercises, LearnPage::Way::OfTheDay}));
            } else if (roll < 45 && pupil.run().isOpen()) {
                const Question& question = pupil.run().question();
                pupil.clickOnBoard(
                    random.pick(roll < 25 ? question.answers : question.position->legalMoves()));
            } else {
                pupil.press(random.pick(std::array{
                    DrillCommands::next, DrillCommands::next, DrillCommands::skip,
                    DrillCommands::tryAgain, DrillCommands::showAnswer, ShellCommands::hint,
                    ShellCommands::undo, CoachCommands::worseLine, CoachCommands::betterLine,
                    CoachCommands::comeBack, PlayCommands::nextMove, LearnCommands::nextLesson}));
            }
            const bool isAwaited = random.below(3) == 0;
            QVERIFY(waitUntil([&] {
                stages.insert(pupil.run().stage());
                return !isAwaited || pupil.drills().isIdle();
            }));
            const BoardScene& scene = pupil.drills().board().scene();
            QVERIFY(scene.detour() || scene.board() == pupil.run().session().state().board());
        }
        QVERIFY(stages.size() >= 6);
    }

private:
    static TrainingHistory storedBy(Pupil& pupil) {
        pupil.waitUntilSaved();
        return pupil.game().store().library().use(trainingIn);
    }
};

FLIPSIDE_TEST(LearningWindowTest);

} // namespace flipside::test

#include "learning_window_test.moc"
