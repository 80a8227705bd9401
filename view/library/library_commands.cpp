#include "view/library/library_commands.h"

namespace flipside {

CommandInfo LibraryCommands::open() {
    return {.text = tr("&Open…"),
            .place = {.menu = Menu::File, .group = 1, .rank = 1},
            .keys = standardKeys(QKeySequence::Open)};
}

CommandInfo LibraryCommands::openFolder() {
    return {.text = tr("Open &Folder…"), .place = {.menu = Menu::File, .group = 1, .rank = 3}};
}

CommandInfo LibraryCommands::openLegalPart() {
    return {.text = tr("Open Legal Part")};
}

CommandInfo LibraryCommands::myGames() {
    return {.text = tr("&My Games"),
            .place = {.menu = Menu::File, .group = 2, .rank = 1},
            .keys = {Qt::CTRL | Qt::Key_G}};
}

CommandInfo LibraryCommands::showList() {
    return {.text = tr("Back to the Game &List"),
            .place = {.menu = Menu::File, .group = 2, .rank = 2},
            .keys = {Qt::CTRL | Qt::Key_L}};
}

CommandInfo LibraryCommands::paste() {
    return {.text = tr("&Paste"),
            .place = {.menu = Menu::Edit, .group = 2, .rank = 3},
            .keys = standardKeys(QKeySequence::Paste)};
}

} // namespace flipside
