#pragma once

#include "view/shell/commands.h"

#include <QCoreApplication>

namespace flipside {

/// The tools that work on the game in play.
struct StudyCommands {
    Q_DECLARE_TR_FUNCTIONS(StudyCommands)

public:
    static CommandInfo analysis();
    static CommandInfo review();
    static CommandInfo explorer();
    static CommandInfo showOpening();
    static CommandInfo markXot();
    static CommandInfo editComment();
    static CommandInfo promoteLine();
    static CommandInfo deleteLine();
    static CommandInfo restoreLine();
};

} // namespace flipside
