#pragma once

#include "view/shell/commands.h"

#include <QCoreApplication>

namespace flipside {

/// Move numbers, diagrams, and turning a game.
struct DiagramCommands {
    Q_DECLARE_TR_FUNCTIONS(DiagramCommands)

public:
    static CommandInfo showNumbers();
    static CommandInfo diagram();

    /// The menu that holds the rest.
    static CommandInfo turnGame();
    static CommandInfo bringToF5();
    static CommandInfo turnClockwise();
    static CommandInfo turnAnticlockwise();
    static CommandInfo turnHalfWay();
    static CommandInfo mirrorLeftRight();
    static CommandInfo mirrorTopBottom();
    static CommandInfo mirrorMainDiagonal();
    static CommandInfo mirrorOtherDiagonal();
    static CommandInfo turnBack();
};

} // namespace flipside
