#include "view/nonogram/puzzle_painter.h"

#include "model/base/grid_edits.h"

namespace flipside {

QPoint PuzzlePainter::cornerOfClues(const PuzzleLayout& layout, const QRect& visible) {
    return {std::max(visible.left() + layout.bands.width(), 0),
            std::max(visible.top() + layout.bands.height(), 0)};
}

PuzzlePainter::PuzzlePainter(QPainter& painter, Frame frame, Numbers& numbers)
    : painter_(painter), frame_(std::move(frame)), picture_(frame_.picture), layout_(frame_.layout),
      numbers_(numbers), theme_(Theme::of(frame_.palette)),
      corner_(cornerOfClues(layout_, frame_.visible)) {
    const auto cellAt = [this](const QPoint& point) {
        return QPoint(point.x() / layout_.cell, point.y() / layout_.cell);
    };
    inSight_ =
        QRect(cellAt(corner_), cellAt(frame_.visible.bottomRight())) & QRect({}, layout_.size);
}

void PuzzlePainter::paint() {
    paintCells();
    paintRules();
    paintPointers();

    QFont letters = painter_.font();
    letters.setPixelSize(layout_.fontPixels);
    letters.setWeight(layout_.fontPixels < 12 ? QFont::Normal : QFont::DemiBold);
    painter_.setFont(letters);
    const QRect whole = layout_.whole();
    const QBrush backdrop = frame_.palette.window();
    painter_.fillRect(
        QRect(QPoint(whole.left(), whole.top()), QPoint(corner_.x() - 1, whole.bottom())),
        backdrop);
    painter_.fillRect(
        QRect(QPoint(whole.left(), whole.top()), QPoint(whole.right(), corner_.y() - 1)), backdrop);
    for (int row = inSight_.top(); row <= inSight_.bottom(); ++row) {
        paintClue({true, row});
    }
    for (int column = inSight_.left(); column <= inSight_.right(); ++column) {
        paintClue({false, column});
    }
    painter_.fillRect(QRect(whole.topLeft(), corner_ - QPoint(1, 1)), backdrop);
    paintDragLength();
}

bool PuzzlePainter::isLit(Line line) const {
    const std::optional<Square> lit = picture_.drag ? picture_.drag->second : frame_.pointedAt;
    return !picture_.isSolved && lit && line.index == (line.isRow ? lit->row : lit->column);
}

QPixmap PuzzlePainter::crossPixmap() const {
    const qreal ratio = painter_.device()->devicePixelRatio();
    const qreal side = layout_.cell * ratio;
    QPixmap pixmap(qCeil(side), qCeil(side));
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme_.mutedText, std::max(side / 14, ratio), Qt::SolidLine, Qt::RoundCap));
    const QRectF box =
        QRectF(side * 0.3, side * 0.3, side * 0.4, side * 0.4).translated(ratio / 2, ratio / 2);
    painter.drawLines(
        {QLineF(box.topLeft(), box.bottomRight()), QLineF(box.topRight(), box.bottomLeft())});
    painter.end();
    pixmap.setDevicePixelRatio(ratio);
    return pixmap;
}

void PuzzlePainter::paintCells() {
    painter_.fillRect(layout_.grid(), theme_.panel);
    for (const Line line : picture_.marks.lines()) {
        if (picture_.hintedLine == line) {
            painter_.fillRect(layout_.lineRect(line), blend(theme_.panel, theme_.notice, 0.3));
        } else if (isLit(line)) {
            painter_.fillRect(layout_.lineRect(line), blend(theme_.panel, theme_.accent, 0.12));
        }
    }
    const QColor ink =
        blend(theme_.isDark ? QColor(0xd3dde6) : QColor(0x2c3a4a), theme_.accent, frame_.reveal);
    const QPixmap cross = crossPixmap();
    for (int row = inSight_.top(); row <= inSight_.bottom(); ++row) {
        for (int column = inSight_.left(); column <= inSight_.right(); ++column) {
            const Mark mark = picture_.marks[{column, row}];
            if (mark == Mark::Filled) {
                painter_.fillRect(layout_.cellRect({column, row}), ink);
            } else if (mark == Mark::Crossed && !picture_.isSolved) {
                painter_.drawPixmap(layout_.cellRect({column, row}).topLeft(), cross);
            }
        }
    }
}

void PuzzlePainter::paintRules() {
    const QRect grid = layout_.grid();
    for (const bool isThick : {false, true}) {
        const QColor color = blend(theme_.panel, theme_.text, isThick ? 0.6 : 0.25);
        const int width = isThick && layout_.cell >= 8 ? 2 : 1;
        const auto rule = [&](int index, int count, const QRect& rect) {
            const bool isRim = index == 0 || index == count;
            if (isThick == (isRim || index % 5 == 0)) {
                painter_.fillRect(rect, withAlpha(color, isRim ? 1 : 1 - frame_.reveal));
            }
        };
        for (int column = inSight_.left(); column <= inSight_.right() + 1; ++column) {
            rule(column, layout_.size.width(),
                 {column * layout_.cell, 0, width, grid.height() + width});
        }
        for (int row = inSight_.top(); row <= inSight_.bottom() + 1; ++row) {
            rule(row, layout_.size.height(), {0, row * layout_.cell, grid.width() + width, width});
        }
    }
}

void PuzzlePainter::outline(const QRect& rect, const QColor& color, Qt::PenStyle style) {
    painter_.setBrush(Qt::NoBrush);
    painter_.setPen(QPen(color, layout_.cell < 16 ? 2 : 3, style, Qt::SquareCap, Qt::MiterJoin));
    painter_.drawRect(rect.adjusted(1, 1, 0, 0));
}

void PuzzlePainter::paintPointers() {
    // A small square within the cell shows on filled and empty cells alike.
    const int inset = layout_.cell / 3;
    for (const Square square : picture_.inDoubt) {
        painter_.fillRect(layout_.cellRect(square).adjusted(inset + 1, inset + 1, -inset, -inset),
                          theme_.notice);
    }
    if (picture_.hintedLine) {
        outline(layout_.lineRect(*picture_.hintedLine), theme_.notice);
    }
    if (picture_.hintedSquare) {
        const QRect cell = layout_.cellRect(*picture_.hintedSquare);
        outline(cell, theme_.panel);
        outline(cell, picture_.hintsAtMistake ? theme_.warning : theme_.accent,
                picture_.hintsAtMistake ? Qt::DotLine : Qt::SolidLine);
    }
    if (frame_.cursor && !picture_.isSolved) {
        outline(layout_.cellRect(*frame_.cursor), QColor(0x2f8fff));
    }
}

void PuzzlePainter::paintClue(Line line) {
    const QRect cells = layout_.cellRect(line.at(0));
    const QRect strip = line.isRow ? QRect(corner_.x() - layout_.bands.width(), cells.top() + 1,
                                           layout_.bands.width() - 2, cells.height() - 1)
                                   : QRect(cells.left() + 1, corner_.y() - layout_.bands.height(),
                                           cells.width() - 1, layout_.bands.height() - 2);
    const auto* facts = picture_.facts ? &(*picture_.facts)[line] : nullptr;
    const bool isWrong = facts && !*facts;
    const QColor backdrop = frame_.palette.window().color();
    // A wrong line's clue is light on dark, which needs no eye for colour.
    if (isWrong) {
        painter_.fillRect(strip, theme_.warning);
    } else if (picture_.hintedLine == line) {
        painter_.fillRect(strip, blend(backdrop, theme_.notice, 0.35));
    } else if (isLit(line)) {
        painter_.fillRect(strip, blend(backdrop, theme_.accent, 0.22));
    } else {
        painter_.fillRect(strip, blend(backdrop, theme_.text, line.index % 2 == 0 ? 0.06 : 0.02));
    }

    const Clue& clue = picture_.clues[line];
    const int count = std::max(static_cast<int>(clue.size()), 1);
    for (int block = 0; block < count; ++block) {
        const int back = count - block;
        const QRect place =
            line.isRow ? QRect(strip.right() - 1 - back * layout_.slot.width(), strip.top(),
                               layout_.slot.width(), strip.height())
                       : QRect(strip.left(), strip.bottom() - 1 - back * layout_.slot.height(),
                               strip.width(), layout_.slot.height());
        const bool isFinished = facts && *facts && !clue.empty() && (*facts)->finishedBlocks[block];
        const QColor plain =
            isFinished || clue.empty() ? blend(theme_.text, theme_.panel, 0.55) : theme_.text;
        painter_.setPen(isWrong ? theme_.panel : plain);
        paintNumber(clue.empty() ? 0 : clue[block], place, isFinished && !picture_.isSolved);
    }
}

void PuzzlePainter::paintNumber(int number, const QRect& place, bool isFinished) {
    const auto [entry, isNew] = numbers_.try_emplace(layout_.fontPixels * 1000 + number);
    QStaticText& text = entry->second;
    if (isNew) {
        text.setText(QString::number(number));
        text.prepare({}, painter_.font());
    }
    const QPointF centre = QRectF(place).center();
    const QPointF half(text.size().width() / 2, text.size().height() / 2);
    painter_.drawStaticText((centre - half).toPoint(), text);
    if (isFinished) {
        const QPointF slash(half.x() + 1, -layout_.fontPixels * 0.36);
        painter_.setRenderHint(QPainter::Antialiasing);
        painter_.drawLine(centre - slash, centre + slash);
        painter_.setRenderHint(QPainter::Antialiasing, false);
    }
}

void PuzzlePainter::paintDragLength() {
    const auto length =
        picture_.drag ? squaresAlong(picture_.drag->first, picture_.drag->second).size() : 0;
    if (length < 2) {
        return;
    }
    QRect badge(0, 0, length > 99 ? 40 : 32, 26);
    badge.moveBottomLeft(layout_.cellRect(picture_.drag->second).topRight());
    badge.moveTopLeft({std::min(badge.left(), frame_.visible.right() - badge.width()),
                       std::max(badge.top(), frame_.visible.top())});
    paintPanel(painter_, badge, theme_.accent, theme_.panel, 2);
    QFont letters = painter_.font();
    letters.setPixelSize(14);
    letters.setBold(true);
    painter_.setFont(letters);
    painter_.drawText(badge, Qt::AlignCenter, QString::number(length));
}

} // namespace flipside
