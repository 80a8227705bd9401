#include "view/training/openings/opening_commands.h"

namespace flipside {

CommandInfo OpeningCommands::openings() {
    return {.text = tr("Openings"),
            .place = {.menu = Menu::Study, .group = 6, .rank = 3},
            .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_O},
            .icon = "book"};
}

CommandInfo OpeningCommands::backToOpenings() {
    return {.text = tr("Back to Openings"), .icon = "back", .isWayBack = true};
}

CommandInfo OpeningCommands::addLine() {
    return {.text = tr("Add to Repertoire"),
            .buttonText = tr("Add"),
            .place = {.menu = Menu::Study, .group = 8, .rank = 1},
            .keys = {Qt::Key_Insert},
            .icon = "tick"};
}

CommandInfo OpeningCommands::removeMove() {
    return {.text = tr("Remove from Repertoire"),
            .buttonText = tr("Remove"),
            .place = {.menu = Menu::Study, .group = 8, .rank = 2},
            .keys = {Qt::Key_Delete},
            .icon = "bin"};
}

CommandInfo OpeningCommands::addOwnGames() {
    return {.text = tr("Add the Lines of My Games"),
            .place = {.menu = Menu::Study, .group = 8, .rank = 3}};
}

CommandInfo OpeningCommands::practise() {
    return {.text = tr("Practise the Repertoire"),
            .buttonText = tr("Practise"),
            .place = {.menu = Menu::Study, .group = 8, .rank = 4},
            .icon = "learn"};
}

CommandInfo OpeningCommands::playFromHere() {
    return {.text = tr("Play from Here"),
            .place = {.menu = Menu::Study, .group = 8, .rank = 5},
            .icon = "play"};
}

CommandInfo OpeningCommands::importLines() {
    return {.text = tr("Import Repertoire…"),
            .place = {.menu = Menu::Study, .group = 9, .rank = 1},
            .icon = "import"};
}

CommandInfo OpeningCommands::exportLines() {
    return {.text = tr("Export Repertoire…"),
            .place = {.menu = Menu::Study, .group = 9, .rank = 2},
            .icon = "export"};
}

} // namespace flipside
