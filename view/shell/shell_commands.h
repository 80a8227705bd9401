#pragma once

#include "view/shell/commands.h"

#include <QCoreApplication>

namespace flipside {

/// Those of the window, and those that several screens answer to.
struct ShellCommands {
    Q_DECLARE_TR_FUNCTIONS(ShellCommands)

public:
    static CommandInfo undo();
    static CommandInfo redo();
    static CommandInfo save();
    static CommandInfo saveAs();
    static CommandInfo copyPosition();
    static CommandInfo hint();
    static CommandInfo dismiss();
    static CommandInfo saveElsewhere();
    static CommandInfo home();
    static CommandInfo backToGame();
    static CommandInfo difficulty();
    static CommandInfo preferences();
    static CommandInfo fullScreen();
    static CommandInfo rules();
    static CommandInfo about();
    static CommandInfo quit();
};

} // namespace flipside
