#pragma once

#include "model/strategies/player_spec.h"

#include <QObject>

#include <memory>

namespace flipside {

class Commands;
class EngineDialog;
class EngineList;
class Player;
class SettingsStore;

/// Adds, edits, tests and removes outside engines. It lives as long as its list.
class EnginePreferences : public QObject {
    Q_OBJECT

public:
    EnginePreferences(EngineList& list, SettingsStore& settings, Commands& commands);
    ~EnginePreferences() override;

private:
    void showEngines();
    void edit(const PlayerSpec& player);
    void test(EngineDialog& dialog);
    void askToRemove(const PlayerSpec& player);

    EngineList& list_;
    SettingsStore& settings_;
    Commands& commands_;
    /// The engine of the last test, until its dialog is edited or closed.
    std::unique_ptr<Player> tested_;
};

} // namespace flipside
