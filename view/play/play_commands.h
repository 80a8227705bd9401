#pragma once

#include "view/shell/commands.h"

#include <QCoreApplication>

namespace flipside {

/// Playing a game, and moving about in it.
struct PlayCommands {
    Q_DECLARE_TR_FUNCTIONS(PlayCommands)

public:
    static CommandInfo newGame();
    static CommandInfo playAgain();
    static CommandInfo playSuggested();
    static CommandInfo resign();
    static CommandInfo copyGame();
    static CommandInfo pass();
    static CommandInfo moveNow();
    static CommandInfo pause();
    static CommandInfo playOn();
    static CommandInfo playComputer();
    static CommandInfo firstMove();
    static CommandInfo previousMove();
    static CommandInfo nextMove();
    static CommandInfo lastMove();
    static CommandInfo autoPass();
    static CommandInfo showMoves();
    static CommandInfo turnBoard();
    static CommandInfo sound();
};

} // namespace flipside
