#include "controller/core/nonogram/puzzle_work.h"

#include "model/nonogram/non_format.h"
#include "model/nonogram/progress.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace flipside {

PuzzleWork PuzzleWork::toSolve(Puzzle puzzle) {
    // Saved progress is found by this key, so what goes into it must never change.
    QByteArray clues;
    for (const auto* lines : {&puzzle.clues.rows, &puzzle.clues.columns}) {
        for (const Clue& clue : *lines) {
            for (const int block : clue) {
                clues += QByteArray::number(block) + ' ';
            }
            clues += ',';
        }
        clues += ';';
    }
    const Marks blank = blankGridFor(puzzle.clues);
    return {.key = QCryptographicHash::hash(clues, QCryptographicHash::Sha256).toHex().left(24),
            .puzzle = std::move(puzzle),
            .marks = blank};
}

PuzzleWork PuzzleWork::toDraw(int columns, int rows) {
    const Marks blank(columns, rows);
    return {.key = "drawing-" + QUuid::createUuid().toString(QUuid::Id128).left(16),
            .isDrawing = true,
            .puzzle = {.clues = cluesOf(blank)},
            .marks = blank};
}

QByteArray PuzzleWork::toJson() const {
    return QJsonDocument(QJsonObject{{"version", formatVersion},
                                     {"key", key},
                                     {"drawing", isDrawing},
                                     {"puzzle", QString::fromStdString(writeNon(puzzle))},
                                     {"steps", QJsonArray::fromStringList(steps)},
                                     {"cursor", cursor},
                                     {"marks", QString::fromStdString(
                                                   stepBetween(blankGridFor(puzzle.clues), marks))},
                                     {"seconds", time.seconds},
                                     {"solved", time.wasSolved},
                                     {"secondsToWin", time.secondsToWin}})
        .toJson(QJsonDocument::Compact);
}

std::optional<PuzzleWork> PuzzleWork::fromJson(const QByteArray& text) {
    const QJsonObject json = QJsonDocument::fromJson(text).object();
    const auto read = readNon(json["puzzle"].toString().toStdString());
    const auto* puzzle = std::get_if<Puzzle>(&read);
    const auto marks =
        puzzle ? afterStep(blankGridFor(puzzle->clues), json["marks"].toString().toStdString())
               : std::nullopt;
    if (json["version"] != formatVersion || !marks) {
        return std::nullopt;
    }
    constexpr int mostSeconds = 1'000'000'000;
    return PuzzleWork{json["key"].toString(),
                      json["drawing"].toBool(),
                      *puzzle,
                      json["steps"].toVariant().toStringList(),
                      json["cursor"].toInt(),
                      *marks,
                      {std::clamp(json["seconds"].toInt(), 0, mostSeconds), json["solved"].toBool(),
                       std::clamp(json["secondsToWin"].toInt(), 0, mostSeconds)}};
}

bool PuzzleWork::hasSameMarks(const PuzzleWork& other) const {
    // Our own pictures have another title in each language.
    return steps == other.steps && cursor == other.cursor &&
           (!isDrawing || puzzle.title == other.puzzle.title);
}

std::optional<EditHistory<Marks>> PuzzleWork::history() const {
    EditHistory edits(blankGridFor(puzzle.clues));
    for (const QString& step : steps) {
        auto next = afterStep(edits.current(), step.toStdString());
        if (!next || *next == edits.current()) {
            return std::nullopt;
        }
        edits.record(std::move(*next));
    }
    while (edits.canUndo() && std::cmp_greater(edits.cursor(), cursor)) {
        edits.undo();
    }
    return std::cmp_equal(edits.cursor(), cursor) && edits.current() == marks
               ? std::optional(std::move(edits))
               : std::nullopt;
}

void PuzzleWork::follow(const EditHistory<Marks>& edits) {
    cursor = static_cast<int>(edits.cursor());
    marks = edits.current();
    steps.resize(std::ssize(edits.states()) - 1);
    if (cursor > 0) {
        steps[cursor - 1] = QString::fromStdString(stepBetween(edits.states()[cursor - 1], marks));
    }
}

} // namespace flipside
