#pragma once

#include "controller/core/speaker.h"
#include "controller/desktop/board/aid_switches.h"
#include "controller/desktop/diagram/diagram_controller.h"
#include "controller/desktop/diagram/symmetry_controls.h"
#include "controller/desktop/play/game_end.h"
#include "controller/desktop/play/game_menus.h"
#include "controller/desktop/play/move_controls.h"
#include "controller/desktop/play/reactions.h"
#include "controller/desktop/play/results_controller.h"
#include "controller/desktop/play/save_controller.h"
#include "controller/desktop/shell/screen.h"
#include "controller/desktop/study/study.h"

namespace flipside {

/// Where the board games are played. It shows the live game on a board; its parts do the rest.
class PlayScreen : public Screen {
    Q_OBJECT

public:
    static void install(Shell& shell);
    explicit PlayScreen(Shell& shell);

    GamePage* page() override { return &board_.page(); }
    Banner& banner() override { return board_.page().banner(); }
    QString title() const override;
    QList<Command> toolbar() const override;
    const Game* game() const override { return &game_.session().game(); }
    void enter() override { game_.run(); }
    void leave() override { game_.suspend(); }
    Handover handOver() const override;

    BoardPresenter& board() { return board_; }
    const Study& study() const { return study_; }
    SaveController& saver() { return saver_; }
    const Speaker& speaker() const { return speaker_; }

signals:
    /// See ExplorerTool.
    void gamesChosen(const flipside::GameFilter& filter);

private:
    void followGame();
    void reportFailure(const PlayerFailure& failure);
    void bindViewCommands();
    void applySettings();
    void countAidsAsHelp();
    void turnBoard(bool isTurned);
    void makeSound(const QByteArray& sound);

    Shell& shell_;
    LiveGame& game_;
    BoardPresenter board_;
    MoveControls moves_;
    GameMenus menus_;
    SaveController saver_;
    DiagramController diagrams_;
    SymmetryControls symmetries_;
    Study study_;
    ResultsController results_;
    Reactions reactions_;
    GameEnd end_;
    AidSwitches aids_;
    Speaker speaker_;
};

} // namespace flipside
