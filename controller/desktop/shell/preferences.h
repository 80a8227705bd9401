#pragma once

#include "controller/core/storage/settings.h"
#include "controller/desktop/shell/controller.h"
#include "view/shell/main_window.h"

namespace flipside {

/// For a menu item that switches one setting.
Binding switchFor(SettingsStore& store, bool Settings::* flag);

/// Lets the player change the settings, and makes the window follow them.
class Preferences : public QObject {
    Q_OBJECT

public:
    Preferences(MainWindow& window, SettingsStore& settings);

    void showDialog();
    /// Also for the screens that have been made since the last change.
    void apply();

private:
    MainWindow& window_;
    SettingsStore& settings_;
    ColorScheme colorScheme_ = ColorScheme::System;
};

} // namespace flipside
