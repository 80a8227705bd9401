#pragma once

#include "controller/desktop/shell/navigator.h"

namespace flipside {

class FileDialogs;
class GameStepper;
class Glossary;
class LiveGame;
class OpenController;
class OpenLibrary;
class OpenTraining;
class SettingsStore;
class WorkStore;
struct Launch;

/// What the screens of one window share.
struct Shell {
    MainWindow& window;
    Navigator& navigator;
    /// Commands that are bound here hold on every screen.
    Controller& everywhere;
    SettingsStore& settings;
    const FileDialogs& dialogs;
    WorkStore& store;
    LiveGame& game;
    OpenController& opener;
    OpenLibrary& library;
    OpenTraining& training;
    GameStepper& stepper;
    const Launch& launch;
    Glossary& glossary;
    /// Every board is seen from the same side.
    bool isBoardTurned = false;
    /// A card's game has been opened from a sitting, which waits.
    bool isAwayFromTraining = false;
};

} // namespace flipside
