#pragma once

#include "model/nonogram/line_solver.h"

#include <QImage>
#include <QPainter>

#include <cmath>

namespace flipside {

/// All that a puzzle shows at one moment.
struct PuzzlePicture {
    Clues clues;
    Marks marks;
    /// While solving: which blocks are finished, and which lines contradict their clues.
    std::optional<PerLine<std::optional<LineFacts>>> facts;
    /// The clues change with the marks, so they get all the room that they could ever need.
    bool isDrawing = false;
    bool isSolved = false;
    std::optional<Line> hintedLine;
    std::optional<Square> hintedSquare;
    /// Whether that square is wrong, and not the next to mark.
    bool hintsAtMistake = false;
    std::vector<Square> inDoubt;
    /// The ends of a straight drag in progress.
    std::optional<std::pair<Square, Square>> drag;
};

inline QString clueText(const Clue& clue) {
    QStringList numbers;
    for (const int length : clue) {
        numbers << QString::number(length);
    }
    return clue.empty() ? "0" : numbers.join(", ");
}

/// The filled cells alone, as large as fits and in whole pixels where there is room for those.
inline void paintMiniature(QPainter& painter, const QRect& room, const Marks& marks,
                           const QColor& ink, const QColor& paper) {
    QImage image(marks.columns(), marks.rows(), QImage::Format_RGB32);
    image.fill(paper);
    for (const Square square : marks.squaresWith(Mark::Filled)) {
        image.setPixel(square.column, square.row, ink.rgb());
    }
    const qreal scale =
        std::min(1.0 * room.width() / image.width(), 1.0 * room.height() / image.height());
    QRect place({}, image.size() * (scale > 2 ? std::floor(scale) : scale));
    place.moveCenter(room.center());
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, scale < 1);
    painter.drawImage(place, image);
    painter.restore();
}

} // namespace flipside
