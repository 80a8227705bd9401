#include "controller/desktop/nonogram/own_puzzles.h"

#include "controller/core/nonogram/puzzle_files.h"

#include <QDir>

namespace flipside {

std::vector<Puzzle> OwnPuzzles::all() {
    // Only for the translators' tools, which do not read the puzzles.
    [[maybe_unused]] static constexpr std::array titles{
        QT_TR_NOOP("Heart"),      QT_TR_NOOP("House"),      QT_TR_NOOP("Key"),
        QT_TR_NOOP("Cup of Tea"), QT_TR_NOOP("Umbrella"),   QT_TR_NOOP("Sailing Boat"),
        QT_TR_NOOP("Toadstool"),  QT_TR_NOOP("Fir Tree"),   QT_TR_NOOP("Two Notes"),
        QT_TR_NOOP("Duck"),       QT_TR_NOOP("Padlock"),    QT_TR_NOOP("Ghost"),
        QT_TR_NOOP("Fish"),       QT_TR_NOOP("Anchor"),     QT_TR_NOOP("Sitting Cat"),
        QT_TR_NOOP("Teapot"),     QT_TR_NOOP("Rocket"),     QT_TR_NOOP("Castle"),
        QT_TR_NOOP("Butterfly"),  QT_TR_NOOP("Owl"),        QT_TR_NOOP("Steam Engine"),
        QT_TR_NOOP("Whale"),      QT_TR_NOOP("Lighthouse"), QT_TR_NOOP("Elephant")};
    std::vector<Puzzle> puzzles;
    for (const QFileInfo& file : QDir(":/puzzles").entryInfoList(QDir::Files, QDir::Name)) {
        Puzzle& puzzle = puzzles.emplace_back(PuzzleFiles::read(file.filePath()));
        puzzle.title = tr(puzzle.title.c_str()).toStdString();
    }
    return puzzles;
}

} // namespace flipside
