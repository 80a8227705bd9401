#pragma once

#include "controller/desktop/library/open_controller.h"
#include "controller/desktop/shell/file_dialogs.h"
#include "controller/desktop/shell/launch.h"
#include "controller/desktop/shell/preferences.h"
#include "controller/desktop/shell/shell.h"

namespace flipside {

/// Owns a window and what its screens share, and binds the menus and the toolbar to the one shown.
class WindowController : public Controller {
    Q_OBJECT

public:
    WindowController(SettingsStore& settings, const Launch& launch);

    Shell& shell() { return shell_; }
    MainWindow& window() { return window_; }
    Navigator& navigator() { return navigator_; }
    LiveGame& game() { return game_; }
    OpenController& opener() { return opener_; }
    bool isIdle() const override;

private:
    void bindWindowCommands();
    const Binding* findBinding(Command command) const;
    /// Null if the command means nothing now.
    const Binding* enabledBinding(Command command) const;
    void showCommands();

    Launch launch_;
    MainWindow window_;
    FileDialogs dialogs_;
    LiveGame game_;
    OpenController opener_;
    Preferences preferences_;
    Navigator navigator_;
    Shell shell_;
};

} // namespace flipside
