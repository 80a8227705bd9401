#pragma once

#include "view/shell/commands.h"

#include <QCoreApplication>

namespace flipside {

/// Edits of a whole grid.
struct PaintingCommands {
    Q_DECLARE_TR_FUNCTIONS(PaintingCommands)

public:
    static CommandInfo clearAll();
    static CommandInfo mirror();
    static CommandInfo shiftLeft();
    static CommandInfo shiftRight();
    static CommandInfo shiftUp();
    static CommandInfo shiftDown();
};

} // namespace flipside
