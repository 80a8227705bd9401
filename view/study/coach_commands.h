#pragma once

#include "view/shell/commands.h"

#include <QCoreApplication>

namespace flipside {

/// Asking the coach, following its explanations, and the board aids.
struct CoachCommands {
    Q_DECLARE_TR_FUNCTIONS(CoachCommands)

public:
    static CommandInfo whyNot();
    static CommandInfo worseLine();
    static CommandInfo betterLine();
    static CommandInfo aboutIdea();
    static CommandInfo comeBack();
    static CommandInfo hintArea();
    static CommandInfo hintMove();
    static CommandInfo takeBack();

    /// A menu of the four that follow.
    static CommandInfo coach();
    static CommandInfo coachOff();
    static CommandInfo coachBlunders();
    static CommandInfo coachMistakes();
    static CommandInfo coachInaccuracies();

    static CommandInfo stableDiscs();
    static CommandInfo frontierDiscs();
    static CommandInfo regions();
    static CommandInfo moveCounts();
};

} // namespace flipside
