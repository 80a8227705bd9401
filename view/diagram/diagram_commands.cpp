#include "view/diagram/diagram_commands.h"

namespace flipside {

CommandInfo DiagramCommands::showNumbers() {
    return {.text = tr("Move &Numbers"),
            .place = {.menu = Menu::View, .group = 2, .rank = 2},
            .isSwitch = true};
}

CommandInfo DiagramCommands::diagram() {
    return {.text = tr("&Print or Export Diagram…"),
            .buttonText = tr("Diagram…"),
            .place = {.menu = Menu::File, .group = 3, .rank = 3},
            .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_P}};
}

CommandInfo DiagramCommands::turnGame() {
    return {.text = tr("&Turn or Mirror Game"),
            .place = {.menu = Menu::Edit, .group = 3, .rank = 1}};
}

CommandInfo DiagramCommands::bringToF5() {
    return {.text = tr("Bring to &f5")};
}

CommandInfo DiagramCommands::turnClockwise() {
    return {.text = tr("Turn &Clockwise")};
}

CommandInfo DiagramCommands::turnAnticlockwise() {
    return {.text = tr("Turn &Anticlockwise")};
}

CommandInfo DiagramCommands::turnHalfWay() {
    return {.text = tr("Turn &Half Way Round")};
}

CommandInfo DiagramCommands::mirrorLeftRight() {
    return {.text = tr("Mirror &Left to Right")};
}

CommandInfo DiagramCommands::mirrorTopBottom() {
    return {.text = tr("Mirror &Top to Bottom")};
}

CommandInfo DiagramCommands::mirrorMainDiagonal() {
    return {.text = tr("Mirror in the &Diagonal through a1")};
}

CommandInfo DiagramCommands::mirrorOtherDiagonal() {
    return {.text = tr("Mirror in the &Other Diagonal")};
}

CommandInfo DiagramCommands::turnBack() {
    return {.text = tr("Turn &Back")};
}

} // namespace flipside
