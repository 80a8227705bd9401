#pragma once

#include "controller/core/background_work.h"
#include "controller/desktop/board/aid_switches.h"
#include "controller/desktop/board/hint_steps.h"
#include "controller/desktop/shell/screen.h"
#include "model/training/drill.h"

namespace flipside {

/// Where drills are done, wherever they come from.
class DrillScreen : public Screen {
    Q_OBJECT

public:
    /// The words that depend on where they come from.
    struct Script {
        QString title;
        std::function<QString(const DrillRun&)> question;
    };

    explicit DrillScreen(Shell& shell);

    /// Shows this screen. There must be at least one drill.
    void begin(std::vector<Drill> drills, Script script);
    const DrillRun& run() const { return *run_; }
    BoardPresenter& board() { return board_; }

    GamePage* page() override { return &board_.page(); }
    Banner& banner() override { return board_.page().banner(); }
    QString title() const override { return script_.title; }
    QList<Command> toolbar() const override;
    void enter() override;
    void leave() override;
    bool isIdle() const override { return work_.isIdle() && Screen::isIdle(); }

private:
    void advance(const std::function<void(DrillRun&)>& step);
    void showNobodysTurn();
    void press(Square square, bool isRepeat);
    Announcement announcement() const;
    QString tally() const;
    void explainWrongMove();
    void explainRightMove();
    void explainAnswer();
    void showBetterLine(const JudgedMove& move, const Announcement& said);

    Shell& shell_;
    BoardPresenter board_;
    std::optional<DrillRun> run_;
    Script script_;
    HintSteps hints_;
    AidSwitches aids_;
    BackgroundWork work_;
};

} // namespace flipside
