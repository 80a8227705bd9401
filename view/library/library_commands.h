#pragma once

#include "view/shell/commands.h"

#include <QCoreApplication>

namespace flipside {

/// Bringing games and puzzles into the window.
struct LibraryCommands {
    Q_DECLARE_TR_FUNCTIONS(LibraryCommands)

public:
    static CommandInfo open();
    static CommandInfo openFolder();
    static CommandInfo openLegalPart();
    static CommandInfo myGames();
    static CommandInfo showList();
    static CommandInfo paste();
};

} // namespace flipside
