#include "view/editor/editor_commands.h"

namespace flipside {

CommandInfo EditorCommands::editPosition() {
    return {.text = tr("&Edit Position"),
            .place = {.menu = Menu::Game, .group = 2, .rank = 1},
            .keys = {Qt::CTRL | Qt::Key_E}};
}

CommandInfo EditorCommands::playPosition() {
    return {.text = tr("Play from This &Position"),
            .buttonText = tr("Play from Here"),
            .place = {.menu = Menu::Game, .group = 2, .rank = 2},
            .icon = "play"};
}

CommandInfo EditorCommands::analysePosition() {
    return {.text = tr("&Analyse This Position"),
            .buttonText = tr("Analyse"),
            .place = {.menu = Menu::Game, .group = 2, .rank = 3},
            .icon = "review"};
}

CommandInfo EditorCommands::usualStart() {
    return {.text = tr("Usual &Start"), .place = {.menu = Menu::Edit, .group = 3, .rank = 2}};
}

CommandInfo EditorCommands::rotate() {
    return {.text = tr("Ro&tate"), .place = {.menu = Menu::Edit, .group = 3, .rank = 3}};
}

} // namespace flipside
