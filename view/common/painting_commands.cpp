#include "view/common/painting_commands.h"

namespace flipside {

CommandInfo PaintingCommands::clearAll() {
    return {.text = tr("Clear &All"),
            .place = {.menu = Menu::Edit, .group = 3, .rank = 1},
            .icon = "clear"};
}

CommandInfo PaintingCommands::mirror() {
    return {.text = tr("&Mirror"), .place = {.menu = Menu::Edit, .group = 3, .rank = 4}};
}

CommandInfo PaintingCommands::shiftLeft() {
    return {.text = tr("Shift &Left"),
            .place = {.menu = Menu::Edit, .group = 4, .rank = 1},
            .keys = {Qt::CTRL | Qt::Key_Left},
            .icon = "left"};
}

CommandInfo PaintingCommands::shiftRight() {
    return {.text = tr("Shift R&ight"),
            .place = {.menu = Menu::Edit, .group = 4, .rank = 2},
            .keys = {Qt::CTRL | Qt::Key_Right},
            .icon = "right"};
}

CommandInfo PaintingCommands::shiftUp() {
    return {.text = tr("Shi&ft Up"),
            .place = {.menu = Menu::Edit, .group = 4, .rank = 3},
            .keys = {Qt::CTRL | Qt::Key_Up},
            .icon = "up"};
}

CommandInfo PaintingCommands::shiftDown() {
    return {.text = tr("Shift &Down"),
            .place = {.menu = Menu::Edit, .group = 4, .rank = 4},
            .keys = {Qt::CTRL | Qt::Key_Down},
            .icon = "down"};
}

} // namespace flipside
