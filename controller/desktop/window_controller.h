#pragma once

#include "controller/desktop/game_controller.h"

namespace flipside {

/// Shows one scene in the window, and binds the menus and the toolbar to it.
class WindowController : public QObject {
    Q_OBJECT

public:
    WindowController(SettingsStore& settings, const Launch& launch);

    MainWindow& window() { return window_; }
    GameController& games() { return games_; }

private:
    void bindWindowCommands();
    void showScene(Scene& scene);
    /// Null if the command means nothing now.
    const Binding* enabledBinding(Command command) const;
    const Binding* findBinding(Command command) const;
    void refresh();
    void applyColorScheme();

    SettingsStore& settings_;
    MainWindow window_;
    GameController games_;
    Bindings bindings_;
    Scene* scene_ = nullptr;
    ColorScheme colorScheme_ = ColorScheme::System;
};

} // namespace flipside
