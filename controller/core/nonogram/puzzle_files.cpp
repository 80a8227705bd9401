#include "controller/core/nonogram/puzzle_files.h"

#include "model/base/charsets.h"

namespace flipside {

Puzzle PuzzleFiles::read(const QString& path, const std::string& charset) {
    return readText(Files::nameOf(path), decode(Files::read(path, maxPuzzleBytes), charset).text);
}

Puzzle PuzzleFiles::readText(const QString& name, std::string_view bytes) {
    auto result = readNon(bytes);
    if (const auto* problem = std::get_if<PuzzleProblem>(&result)) {
        throw FileError{problem->line == 0
                            ? tr("%1: %2.").arg(name, cause(*problem))
                            : tr("%1, line %2: %3.")
                                  .arg(name, QString::number(problem->line), cause(*problem))};
    }
    return std::get<Puzzle>(std::move(result));
}

QString PuzzleFiles::cause(const PuzzleProblem& problem) {
    using enum PuzzleProblem::Kind;
    const QString text = QString::fromStdString(problem.text);
    const QString expected = QString::number(problem.expected);
    const QString found = QString::number(problem.found);
    switch (problem.kind) {
    case MissingKey:
        return tr("a puzzle needs a “%1” line, and there is none").arg(text);
    case RepeatedKey:
        return tr("“%1” is given a second time").arg(text);
    case BadSize:
        return tr("“%1”: a size must be a whole number from 1 to %2")
            .arg(text, QString::number(maxPuzzleSize));
    case BadClue:
        return tr("“%1” is not a clue").arg(text);
    case WrongClueCount:
        return tr("“%1” should be followed by %2 clues, not %3").arg(text, expected, found);
    case ClueTooLong:
        return tr("the clue “%1” does not fit: it needs %2 cells, and the line has %3")
            .arg(text, found, expected);
    case WrongGoalSize:
        return tr("the goal should have %1 cells, not %2").arg(expected, found);
    case GoalDisagrees:
        return tr("the clue “%1” disagrees with the goal").arg(text);
    case Coloured:
        return tr("this is a colour puzzle, and Flipside has only black-and-white ones");
    case SeveralPuzzles:
        return tr("this is a pack of several puzzles; split it at its ==== lines");
    }
    Q_UNREACHABLE();
}

} // namespace flipside
