#include "view/shell/shell_commands.h"

namespace flipside {

CommandInfo ShellCommands::undo() {
    return {.text = tr("&Undo"),
            .place = {.menu = Menu::Edit, .group = 1, .rank = 1},
            .keys = standardKeys(QKeySequence::Undo),
            .icon = "undo"};
}

CommandInfo ShellCommands::redo() {
    return {.text = tr("&Redo"),
            .place = {.menu = Menu::Edit, .group = 1, .rank = 2},
            .keys = standardKeys(QKeySequence::Redo,
                                 {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}),
            .icon = "redo"};
}

CommandInfo ShellCommands::save() {
    return {.text = tr("&Save"),
            .place = {.menu = Menu::File, .group = 3, .rank = 1},
            .keys = standardKeys(QKeySequence::Save),
            .icon = "save"};
}

CommandInfo ShellCommands::saveAs() {
    return {.text = tr("Save &As…"),
            .place = {.menu = Menu::File, .group = 3, .rank = 2},
            .keys = standardKeys(QKeySequence::SaveAs, {Qt::CTRL | Qt::SHIFT | Qt::Key_S})};
}

CommandInfo ShellCommands::copyPosition() {
    return {.text = tr("Copy P&osition"),
            .place = {.menu = Menu::Edit, .group = 2, .rank = 2},
            .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_C}};
}

CommandInfo ShellCommands::hint() {
    return {.text = tr("&Hint"),
            .place = {.menu = Menu::Study, .group = 1, .rank = 1},
            .keys = {Qt::CTRL | Qt::Key_H},
            .icon = "hint"};
}

CommandInfo ShellCommands::dismiss() {
    return {.text = tr("Dismiss")};
}

CommandInfo ShellCommands::saveElsewhere() {
    return {.text = tr("Save Elsewhere…")};
}

CommandInfo ShellCommands::home() {
    return {.text = tr("Home"),
            .place = {.menu = Menu::Game, .group = 4, .rank = 2},
            .keys = {Qt::ALT | Qt::Key_Home},
            .icon = "home"};
}

CommandInfo ShellCommands::backToGame() {
    return {.text = tr("&Back to the Game"),
            .buttonText = tr("Back to Game"),
            .place = {.menu = Menu::Game, .group = 4, .rank = 1},
            .icon = "back",
            .isWayBack = true};
}

CommandInfo ShellCommands::difficulty() {
    return {.text = tr("&Difficulty"), .icon = "difficulty"};
}

CommandInfo ShellCommands::preferences() {
    return {.text = tr("Prefere&nces…"),
            .place = {.menu = Menu::Edit, .group = 5, .rank = 1},
            .keys = {Qt::CTRL | Qt::Key_Comma},
            .icon = "settings",
            .role = QAction::PreferencesRole};
}

CommandInfo ShellCommands::fullScreen() {
    return {.text = tr("&Full Screen"),
            .place = {.menu = Menu::View, .group = 3, .rank = 1},
            .keys = standardKeys(QKeySequence::FullScreen, {Qt::Key_F11}),
            .isSwitch = true};
}

CommandInfo ShellCommands::rules() {
    return {.text = tr("&Rules"),
            .place = {.menu = Menu::Help, .group = 1, .rank = 1},
            .keys = standardKeys(QKeySequence::HelpContents, {Qt::Key_F1}),
            .icon = "book"};
}

CommandInfo ShellCommands::about() {
    return {.text = tr("&About Flipside"),
            .place = {.menu = Menu::Help, .group = 2, .rank = 1},
            .role = QAction::AboutRole};
}

CommandInfo ShellCommands::quit() {
    return {.text = tr("&Quit"),
            .place = {.menu = Menu::File, .group = 4, .rank = 1},
            .keys = standardKeys(QKeySequence::Quit, {Qt::CTRL | Qt::Key_Q}),
            .role = QAction::QuitRole};
}

} // namespace flipside
