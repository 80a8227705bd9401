#pragma once

#include "view/shell/commands.h"

#include <QCoreApplication>

namespace flipside {

struct OpeningCommands {
    Q_DECLARE_TR_FUNCTIONS(OpeningCommands)

public:
    static CommandInfo openings();
    static CommandInfo backToOpenings();
    static CommandInfo addLine();
    static CommandInfo removeMove();
    static CommandInfo addOwnGames();
    static CommandInfo practise();
    static CommandInfo playFromHere();
    static CommandInfo importLines();
    static CommandInfo exportLines();
};

} // namespace flipside
