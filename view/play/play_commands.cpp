#include "view/play/play_commands.h"

namespace flipside {

CommandInfo PlayCommands::newGame() {
    return {.text = tr("&New Game"),
            .place = {.menu = Menu::Game, .group = 1, .rank = 1},
            .keys = standardKeys(QKeySequence::New),
            .icon = "new"};
}

CommandInfo PlayCommands::playAgain() {
    return {.text = tr("Play &Again"),
            .place = {.menu = Menu::Game, .group = 1, .rank = 2},
            .keys = {Qt::CTRL | Qt::Key_R}};
}

CommandInfo PlayCommands::playSuggested() {
    return {};
}

CommandInfo PlayCommands::resign() {
    return {.text = tr("Resi&gn"), .place = {.menu = Menu::Move, .group = 5, .rank = 1}};
}

CommandInfo PlayCommands::copyGame() {
    return {.text = tr("&Copy Game"),
            .place = {.menu = Menu::Edit, .group = 2, .rank = 1},
            .keys = standardKeys(QKeySequence::Copy)};
}

CommandInfo PlayCommands::pass() {
    return {.text = tr("&Pass"),
            .place = {.menu = Menu::Move, .group = 1, .rank = 1},
            .keys = {Qt::Key_P},
            .icon = "pass"};
}

CommandInfo PlayCommands::moveNow() {
    return {.text = tr("&Move Now"),
            .place = {.menu = Menu::Move, .group = 1, .rank = 2},
            .keys = {Qt::Key_M},
            .icon = "move-now"};
}

CommandInfo PlayCommands::pause() {
    return {.text = tr("Pau&se"),
            .place = {.menu = Menu::Move, .group = 1, .rank = 3},
            .keys = {Qt::CTRL | Qt::Key_P},
            .icon = "pause",
            .isSwitch = true};
}

CommandInfo PlayCommands::playOn() {
    return {.text = tr("Play &On from Here"),
            .buttonText = tr("Play On"),
            .place = {.menu = Menu::Move, .group = 3, .rank = 1},
            .keys = {Qt::CTRL | Qt::Key_Return}};
}

CommandInfo PlayCommands::playComputer() {
    return {.text = tr("Play the &Computer from Here"),
            .buttonText = tr("Play Computer"),
            .place = {.menu = Menu::Move, .group = 3, .rank = 2}};
}

CommandInfo PlayCommands::firstMove() {
    return {.text = tr("S&tart Position"),
            .place = {.menu = Menu::Move, .group = 2, .rank = 1},
            .keys = {Qt::Key_Home},
            .icon = "step-first"};
}

CommandInfo PlayCommands::previousMove() {
    return {.text = tr("Pre&vious Move"),
            .place = {.menu = Menu::Move, .group = 2, .rank = 2},
            .keys = {Qt::Key_PageUp, Qt::ALT | Qt::Key_Left},
            .icon = "step-back"};
}

CommandInfo PlayCommands::nextMove() {
    return {.text = tr("&Next Move"),
            .place = {.menu = Menu::Move, .group = 2, .rank = 3},
            .keys = {Qt::Key_PageDown, Qt::ALT | Qt::Key_Right},
            .icon = "step-forward"};
}

CommandInfo PlayCommands::lastMove() {
    return {.text = tr("&Latest Move"),
            .place = {.menu = Menu::Move, .group = 2, .rank = 4},
            .keys = {Qt::Key_End},
            .icon = "step-last"};
}

CommandInfo PlayCommands::autoPass() {
    return {.text = tr("Pass &Automatically"),
            .place = {.menu = Menu::Move, .group = 4, .rank = 1},
            .isSwitch = true};
}

CommandInfo PlayCommands::showMoves() {
    return {.text = tr("Show Legal &Moves"),
            .place = {.menu = Menu::View, .group = 2, .rank = 2},
            .isSwitch = true};
}

CommandInfo PlayCommands::turnBoard() {
    return {.text = tr("&Turn Board Round"),
            .place = {.menu = Menu::View, .group = 2, .rank = 1},
            .keys = {Qt::CTRL | Qt::Key_F},
            .isSwitch = true};
}

CommandInfo PlayCommands::sound() {
    return {.text = tr("&Sound"),
            .place = {.menu = Menu::View, .group = 2, .rank = 3},
            .keys = {Qt::CTRL | Qt::Key_M},
            .isSwitch = true};
}

} // namespace flipside
