#pragma once

#include "controller/core/training/open_training.h"
#include "controller/core/training/shipped.h"
#include "controller/desktop/training/drill_screen.h"
#include "controller/desktop/training/learn_screen.h"
#include "tests/support/window/window_player.h"
#include "view/training/drill_commands.h"
#include "view/training/learn_commands.h"

namespace flipside::test {

/// A player at the lessons and exercises.
class Pupil : public WindowPlayer {
public:
    using WindowPlayer::WindowPlayer;

    OpenTraining& training() { return controller().shell().training; }
    DrillScreen& drills() { return screen<DrillScreen>(); }
    const DrillRun& run() { return drills().run(); }
    QString said() { return controller().navigator().current().banner().text(); }

    LearnPage& learn() {
        press(LearnCommands::learn);
        waitUntil([this] { return training().isRead(); });
        waitForIdle();
        return *screen<LearnScreen>().page();
    }
    void choose(LearnPage::Way way) { QTest::mouseClick(&learn().card(way), Qt::LeftButton); }
    void chooseLesson(std::string_view id) {
        const std::vector<Lesson>& all = shipped::lessons();
        learn().lessonCard(std::ranges::find(all, id, &Lesson::id) - all.begin()).click();
    }

    void clickOnBoard(Move move) {
        BoardView& view = drills().page()->boardView();
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                          view.mapFromScene(drills().board().scene().centreAt(move.square())));
    }
    /// Waits for the verdict, and for all that is played out.
    void tryMove(Move move) {
        clickOnBoard(move);
        waitForIdle();
    }
    /// Goes past any demonstration, and plays the answers of one drill.
    void solve() {
        passDemonstrations();
        for (int turn = 0; turn < 20 && run().isOpen(); ++turn) {
            tryMove(run().question().answers.front());
        }
    }
    void passDemonstrations() {
        while (run().stage() == DrillRun::Stage::Showing) {
            press(DrillCommands::next);
        }
    }
    bool solveAll() {
        while (run().stage() != DrillRun::Stage::Finished) {
            solve();
            if (run().isOpen()) {
                return false;
            }
            press(DrillCommands::next);
        }
        return true;
    }
};

} // namespace flipside::test
