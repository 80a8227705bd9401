#include "view/board/cell_item.h"

namespace flipside {

CellItem::CellItem(const Look& look, const Theme& theme) : look_(look), theme_(theme) {}

void CellItem::setContent(const Content& content) {
    if (content == content_) {
        return;
    }
    content_ = content;
    update();
}

QRectF CellItem::boundingRect() const {
    // A turning disc and its shadow reach a little past the square.
    constexpr qreal reach = cellSize / 2 + 5;
    return {-reach, -reach, 2 * reach, 2 * reach};
}

void CellItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
                     QWidget* /*widget*/) {
    painter->save();
    paintStanding(*painter);
    painter->restore();

    painter->save();
    if (content_.preview) {
        paintPreview(*painter);
    } else if (content_.progress >= 1) {
        paintHistory(*painter);
        if (content_.isLegal) {
            look_.paintLegalMark(*painter, content_.piece, theme_);
        }
    }
    painter->restore();

    if (content_.hasCursor) {
        paintOutline(*painter, QColor(0xffd54a), Qt::SolidLine);
    }
    if (content_.wasRefused) {
        paintOutline(*painter, QColor(0xff7a66), Qt::DotLine);
    }
}

void CellItem::paintStanding(QPainter& painter) const {
    const Piece from = content_.progress < 1 ? content_.before : content_.piece;
    const Piece to = content_.progress > 0 ? content_.piece : content_.before;
    if (from == to) {
        if (to != Piece::Empty && content_.number > 0 && !content_.preview) {
            look_.paintNumbered(painter, to, content_.number);
        } else if (to != Piece::Empty) {
            look_.paintResting(painter, to, content_.calm);
        }
    } else if (from != Piece::Empty && to != Piece::Empty) {
        look_.paintTurning(painter, from, to, content_.progress);
    } else {
        // A piece lands in half the time of a flip, so that the flips seem to follow from it.
        const qreal done = std::min(2 * content_.progress, 1.0);
        const qreal presence = to == Piece::Empty ? 1 - done : done;
        painter.setOpacity(presence);
        painter.scale(0.7 + 0.3 * presence, 0.7 + 0.3 * presence);
        look_.paintPiece(painter, to == Piece::Empty ? from : to);
    }
}

void CellItem::paintPreview(QPainter& painter) const {
    if (content_.piece == Piece::Empty) {
        painter.setOpacity(0.55);
        look_.paintPiece(painter, *content_.preview);
    } else {
        look_.paintPreview(painter, *content_.preview);
    }
}

void CellItem::paintHistory(QPainter& painter) const {
    painter.save();
    painter.setTransform(look_.historyMarkPlace(), true);
    if (content_.number > 0 && look_.historyMarkPlace().isIdentity()) {
        // Above the number.
        painter.translate(0, -27);
        painter.scale(0.75, 0.75);
    }
    if (content_.isLastMove) {
        painter.setPen(QPen(Qt::white, 2));
        painter.setBrush(QColor(0xe8492f));
        painter.drawEllipse(QPointF(), 9, 9);
    } else if (content_.wasFlipped) {
        painter.setPen(QPen(QColor(0x6b4a00), 1.2));
        painter.setBrush(QColor(0xf5b83d));
        painter.drawPolygon(QPolygonF({{0, -8}, {8, 0}, {0, 8}, {-8, 0}}));
    }
    painter.restore();
}

void CellItem::paintOutline(QPainter& painter, const QColor& color, Qt::PenStyle style) const {
    constexpr qreal reach = cellSize / 2 - 4;
    const QRectF outline(-reach, -reach, 2 * reach, 2 * reach);
    painter.setBrush(Qt::NoBrush);
    // No heavier on the large squares of a small board.
    const qreal weight = std::min(1.0, 0.8 / painter.transform().m11());
    painter.setPen(QPen(withAlpha(theme_.frame, 0.7), 7 * weight));
    painter.drawRoundedRect(outline, 8, 8);
    painter.setPen(QPen(color, 4.5 * weight, style, Qt::RoundCap));
    painter.drawRoundedRect(outline, 8, 8);
}

} // namespace flipside
