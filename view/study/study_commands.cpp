#include "view/study/study_commands.h"

namespace flipside {

CommandInfo StudyCommands::analysis() {
    return {.text = tr("&Analysis"),
            .place = {.menu = Menu::Study, .group = 1, .rank = 2},
            .keys = {Qt::CTRL | Qt::Key_A},
            .isSwitch = true};
}

CommandInfo StudyCommands::review() {
    return {.text = tr("&Review Game"),
            .buttonText = tr("Review"),
            .place = {.menu = Menu::Study, .group = 2, .rank = 1},
            .keys = {Qt::CTRL | Qt::Key_I},
            .icon = "review"};
}

CommandInfo StudyCommands::explorer() {
    return {.text = tr("&Explorer"),
            .place = {.menu = Menu::Study, .group = 4, .rank = 1},
            .keys = {Qt::CTRL | Qt::Key_B},
            .isSwitch = true};
}

CommandInfo StudyCommands::showOpening() {
    return {.text = tr("Name the &Opening"),
            .place = {.menu = Menu::Study, .group = 4, .rank = 2},
            .isSwitch = true};
}

CommandInfo StudyCommands::markXot() {
    return {.text = tr("&XOT: First Eight Moves Were Dealt"),
            .place = {.menu = Menu::Study, .group = 2, .rank = 3},
            .isSwitch = true};
}

CommandInfo StudyCommands::editComment() {
    return {.text = tr("&Comment on This Move…"),
            .place = {.menu = Menu::Study, .group = 5, .rank = 1},
            .keys = {Qt::CTRL | Qt::Key_K}};
}

CommandInfo StudyCommands::promoteLine() {
    return {.text = tr("Make This the Main &Line"),
            .place = {.menu = Menu::Study, .group = 5, .rank = 2}};
}

CommandInfo StudyCommands::deleteLine() {
    return {.text = tr("&Delete from This Move"),
            .place = {.menu = Menu::Study, .group = 5, .rank = 3},
            .keys = {Qt::Key_Delete}};
}

CommandInfo StudyCommands::restoreLine() {
    return {.text = tr("Re&store Deleted Moves"),
            .buttonText = tr("Restore"),
            .place = {.menu = Menu::Study, .group = 5, .rank = 4}};
}

} // namespace flipside
