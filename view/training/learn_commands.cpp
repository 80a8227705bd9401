#include "view/training/learn_commands.h"

namespace flipside {

CommandInfo LearnCommands::learn() {
    return {.text = tr("Lessons and Exercises"),
            .buttonText = tr("Learn"),
            .place = {.menu = Menu::Study, .group = 6, .rank = 1},
            .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_L},
            .icon = "learn",
            .isWayBack = true};
}

CommandInfo LearnCommands::todaysTraining() {
    return {.text = tr("Today’s Training"),
            .place = {.menu = Menu::Study, .group = 6, .rank = 2},
            .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_T}};
}

CommandInfo LearnCommands::progress() {
    return {.text = tr("Your Progress"),
            .buttonText = tr("Progress"),
            .place = {.menu = Menu::Game, .group = 1, .rank = 3},
            .icon = "progress"};
}

CommandInfo LearnCommands::backToLearn() {
    return {.text = tr("Back to Learn"), .icon = "back", .isWayBack = true};
}

CommandInfo LearnCommands::backToTraining() {
    return {.text = tr("Back to Training"),
            .place = {.menu = Menu::Study, .group = 6, .rank = 4},
            .icon = "back",
            .isWayBack = true};
}

CommandInfo LearnCommands::takeLesson() {
    return {.text = tr("Take the Lesson")};
}

CommandInfo LearnCommands::nextLesson() {
    return {.text = tr("Next Lesson"), .icon = "right"};
}

CommandInfo LearnCommands::openGameOfCard() {
    return {.text = tr("Open Its Game"),
            .place = {.menu = Menu::Study, .group = 3, .rank = 5},
            .icon = "library"};
}

CommandInfo LearnCommands::dropCard() {
    return {.text = tr("Stop Asking This"),
            .place = {.menu = Menu::Study, .group = 3, .rank = 6},
            .icon = "bin"};
}

CommandInfo LearnCommands::exportProgress() {
    return {.text = tr("Export Training…"),
            .place = {.menu = Menu::Study, .group = 7, .rank = 1},
            .icon = "export"};
}

CommandInfo LearnCommands::resetProgress() {
    return {.text = tr("Reset Training…"),
            .place = {.menu = Menu::Study, .group = 7, .rank = 2},
            .icon = "bin"};
}

CommandInfo LearnCommands::resetResults() {
    return {.text = tr("Reset Results…"),
            .place = {.menu = Menu::Study, .group = 7, .rank = 3},
            .icon = "bin"};
}

} // namespace flipside
