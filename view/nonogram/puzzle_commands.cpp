#include "view/nonogram/puzzle_commands.h"

namespace flipside {

CommandInfo PuzzleCommands::puzzles() {
    return {.text = tr("Picture Pu&zzles"),
            .buttonText = tr("All Puzzles"),
            .place = {.menu = Menu::Game, .group = 3, .rank = 1},
            .keys = {Qt::CTRL | Qt::Key_U},
            .icon = "puzzles",
            .isWayBack = true};
}

CommandInfo PuzzleCommands::learnHow() {
    return {.text = tr("Learn How")};
}

CommandInfo PuzzleCommands::randomPuzzle() {
    return {.text = tr("&Random Puzzle"),
            .place = {.menu = Menu::Game, .group = 3, .rank = 3},
            .icon = "random"};
}

CommandInfo PuzzleCommands::nextPuzzle() {
    return {.text = tr("N&ext Puzzle"),
            .place = {.menu = Menu::Game, .group = 3, .rank = 2},
            .keys = {Qt::CTRL | Qt::Key_Space}};
}

CommandInfo PuzzleCommands::deletePuzzle() {
    return {.text = tr("&Delete…"),
            .place = {.menu = Menu::Edit, .group = 2, .rank = 4},
            .keys = {Qt::Key_Delete}};
}

CommandInfo PuzzleCommands::newDrawing() {
    return {.text = tr("&Draw a Puzzle"),
            .place = {.menu = Menu::Game, .group = 3, .rank = 4},
            .icon = "draw"};
}

CommandInfo PuzzleCommands::playDrawing() {
    return {.text = tr("Play &This Drawing"),
            .buttonText = tr("Play It"),
            .place = {.menu = Menu::Game, .group = 3, .rank = 5},
            .icon = "play"};
}

CommandInfo PuzzleCommands::backToDrawing() {
    return {.text = tr("Back to the Dra&wing"),
            .buttonText = tr("Back to Drawing"),
            .place = {.menu = Menu::Game, .group = 3, .rank = 6},
            .icon = "back",
            .isWayBack = true};
}

CommandInfo PuzzleCommands::fromImage() {
    return {.text = tr("Puzzle from an &Image…"),
            .buttonText = tr("From an Image…"),
            .place = {.menu = Menu::Game, .group = 3, .rank = 7}};
}

CommandInfo PuzzleCommands::pencil() {
    return {.text = tr("Pen&cil"),
            .place = {.menu = Menu::Edit, .group = 3, .rank = 9},
            .keys = {Qt::Key_P},
            .icon = "draw",
            .isSwitch = true};
}

CommandInfo PuzzleCommands::inkPencil() {
    return {.text = tr("&Keep Pencil Marks"),
            .buttonText = tr("Keep Them"),
            .place = {.menu = Menu::Edit, .group = 3, .rank = 10},
            .keys = {Qt::SHIFT | Qt::Key_K}};
}

CommandInfo PuzzleCommands::rubOutPencil() {
    return {.text = tr("Ru&b Out Pencil Marks"),
            .buttonText = tr("Rub Them Out"),
            .place = {.menu = Menu::Edit, .group = 3, .rank = 11},
            .keys = {Qt::SHIFT | Qt::Key_R}};
}

CommandInfo PuzzleCommands::touchUp() {
    return {.text = tr("Make the &Suggested Changes"),
            .buttonText = tr("Mend It"),
            .place = {.menu = Menu::Edit, .group = 3, .rank = 12}};
}

CommandInfo PuzzleCommands::changeColour() {
    return {.text = tr("Change This C&olour…"),
            .buttonText = tr("Change Colour…"),
            .place = {.menu = Menu::Edit, .group = 3, .rank = 13}};
}

CommandInfo PuzzleCommands::print() {
    return {.text = tr("&Print…"),
            .place = {.menu = Menu::File, .group = 3, .rank = 8},
            .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_P}};
}

CommandInfo PuzzleCommands::exportPdf() {
    return {.text = tr("&Export as PDF…"), .place = {.menu = Menu::File, .group = 3, .rank = 9}};
}

CommandInfo PuzzleCommands::flagErrors() {
    return {.text = tr("Flag &Errors at Once"),
            .place = {.menu = Menu::View, .group = 1, .rank = 4},
            .isSwitch = true};
}

CommandInfo PuzzleCommands::colourLetters() {
    return {.text = tr("&Letters on Colours"),
            .place = {.menu = Menu::View, .group = 1, .rank = 5},
            .isSwitch = true};
}

CommandInfo PuzzleCommands::zoomIn() {
    return {.text = tr("Zoom &In"),
            .place = {.menu = Menu::View, .group = 1, .rank = 1},
            .keys = standardKeys(QKeySequence::ZoomIn,
                                 {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}),
            .icon = "zoom-in"};
}

CommandInfo PuzzleCommands::zoomOut() {
    return {.text = tr("Zoom &Out"),
            .place = {.menu = Menu::View, .group = 1, .rank = 2},
            .keys = standardKeys(QKeySequence::ZoomOut),
            .icon = "zoom-out"};
}

CommandInfo PuzzleCommands::zoomToFit() {
    return {.text = tr("Fit to &Window"),
            .place = {.menu = Menu::View, .group = 1, .rank = 3},
            .keys = {Qt::CTRL | Qt::Key_0},
            .icon = "zoom-fit"};
}

} // namespace flipside
