#pragma once

#include "view/shell/commands.h"

#include <QCoreApplication>

namespace flipside {

/// Setting up a position.
struct EditorCommands {
    Q_DECLARE_TR_FUNCTIONS(EditorCommands)

public:
    static CommandInfo editPosition();
    static CommandInfo playPosition();
    static CommandInfo analysePosition();
    static CommandInfo usualStart();
    static CommandInfo rotate();
};

} // namespace flipside
