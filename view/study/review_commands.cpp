#include "view/study/review_commands.h"

namespace flipside {

CommandInfo ReviewCommands::nextMoment() {
    return {.text = tr("Next Key Moment"),
            .buttonText = tr("Next"),
            .place = {.menu = Menu::Study, .group = 2, .rank = 4},
            .keys = {Qt::CTRL | Qt::Key_PageDown},
            .icon = "right"};
}

CommandInfo ReviewCommands::previousMoment() {
    return {.text = tr("Previous Key Moment"),
            .buttonText = tr("Previous"),
            .place = {.menu = Menu::Study, .group = 2, .rank = 5},
            .keys = {Qt::CTRL | Qt::Key_PageUp},
            .icon = "left"};
}

CommandInfo ReviewCommands::leaveSideLine() {
    return {.text = tr("Leave the Side Line"),
            .buttonText = tr("Back to the Game"),
            .place = {.menu = Menu::Study, .group = 2, .rank = 6},
            .keys = {Qt::Key_Backspace}};
}

} // namespace flipside
