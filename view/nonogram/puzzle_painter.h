#pragma once

#include "view/common/theme.h"
#include "view/nonogram/puzzle_layout.h"

#include <QPainter>
#include <QStaticText>

#include <map>

namespace flipside {

/// Paints one frame of a puzzle, touching only what is in sight. Its fills are opaque: Qt shares a
/// translucent one out among threads, and the frame then waits for a core that the solver has.
class PuzzlePainter {
public:
    struct Frame {
        const PuzzlePicture& picture;
        const PuzzleLayout& layout;
        QPalette palette;
        /// The part of the scene that is in the window. The clues keep to its edges.
        QRect visible;
        std::optional<Square> pointedAt;
        std::optional<Square> cursor;
        /// From 0 to 1 as a solved picture is revealed.
        qreal reveal = 0;
    };

    /// Laying text out is most of the cost of a large puzzle's clues, so numbers are kept ready.
    using Numbers = std::map<int, QStaticText>;

    PuzzlePainter(QPainter& painter, Frame frame, Numbers& numbers);

    void paint();

    /// Where the bands of clues meet, which is the top left of the cells that can be seen.
    static QPoint cornerOfClues(const PuzzleLayout& layout, const QRect& visible);

private:
    void paintCells();
    void paintRules();
    void paintPointers();
    void paintClue(Line line);
    void paintNumber(int number, const QRect& place, bool isFinished);
    void paintDragLength();

    QPixmap crossPixmap() const;
    bool isLit(Line line) const;
    void outline(const QRect& rect, const QColor& color, Qt::PenStyle style = Qt::SolidLine);

    QPainter& painter_;
    Frame frame_;
    const PuzzlePicture& picture_;
    const PuzzleLayout& layout_;
    Numbers& numbers_;
    Theme theme_;
    QPoint corner_;
    /// The columns and rows that can be seen.
    QRect inSight_;
};

} // namespace flipside
