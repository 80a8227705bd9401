#pragma once

#include "controller/core/storage/settings.h"
#include "controller/desktop/shell/scene.h"

namespace flipside {

/// Lets the player change the settings, and makes the window follow them.
class Preferences : public QObject {
    Q_OBJECT

public:
    Preferences(MainWindow& window, SettingsStore& settings);

    /// For a menu item that switches one setting.
    Binding switchFor(bool Settings::* flag);
    void showDialog();
    /// Also for the scenes that have been made since the last change.
    void apply();

private:
    MainWindow& window_;
    SettingsStore& settings_;
    ColorScheme colorScheme_ = ColorScheme::System;
};

} // namespace flipside
