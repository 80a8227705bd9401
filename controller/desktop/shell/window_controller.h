#pragma once

#include "controller/core/speaker.h"
#include "controller/desktop/editor/editor_controller.h"
#include "controller/desktop/library/open_controller.h"
#include "controller/desktop/nonogram/picker_controller.h"
#include "controller/desktop/play/results_controller.h"
#include "controller/desktop/play/save_controller.h"
#include "controller/desktop/shell/preferences.h"
#include "controller/desktop/study/study.h"
#include "controller/desktop/training/retry_controller.h"

namespace flipside {

/// Shows one scene in the window, and binds the menus and the toolbar to it.
class WindowController : public QObject {
    Q_OBJECT

public:
    /// What a window knows that may not be on disk, and that the next one needs.
    struct Handover {
        GameRecord progress;
        QString filePath;
        bool isBoardTurned = false;
        /// If the position editor is open.
        std::optional<Board> draft;
    };

    WindowController(SettingsStore& settings, const Launch& launch);

    Handover handover();
    void takeOver(const Handover& handover);

    MainWindow& window() { return window_; }
    const Scene& scene() const { return *scene_; }
    GameController& games() { return games_; }
    EditorController& editor();
    PickerController& puzzles();
    RetryController& retrying();
    const Study& study() const { return study_; }
    OpenController& opener() { return opener_; }
    SaveController& saver() { return saver_; }
    const Speaker& speaker() const { return speaker_; }

private:
    void bindWindowCommands();
    GameRecord bareProgress() const;
    void makeSound();
    void adopt(Scene& scene);
    void showScene(Scene& scene);
    /// Null if the command means nothing now.
    const Binding* enabledBinding(Command command) const;
    const Binding* findBinding(Command command) const;
    void refresh();
    void showCommands();
    void rememberScene();

    SettingsStore& settings_;
    MainWindow window_;
    FileDialogs dialogs_;
    GameController games_;
    OpenController opener_;
    SaveController saver_;
    Study study_;
    ResultsController results_;
    Preferences preferences_;
    Speaker speaker_;
    /// The other scenes are made when they are first shown, to keep the launch quick.
    std::unique_ptr<EditorController> editor_;
    std::unique_ptr<PickerController> puzzles_;
    std::unique_ptr<RetryController> retrying_;
    Launch launch_;
    Bindings bindings_;
    Scene* scene_ = nullptr;
};

} // namespace flipside
