#include "view/study/lead_graph.h"

#include "view/common/theme.h"
#include "view/study/verdict_badge.h"

#include <QMouseEvent>

namespace flipside {

LeadGraph::LeadGraph(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Graph of who was ahead"));
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void LeadGraph::read(const Review& review, int moveOnBoard, const PerSide<QString>& sideNames) {
    review_ = review;
    moveOnBoard_ = moveOnBoard;
    sideNames_ = sideNames;
    update();
}

qreal LeadGraph::xOf(int moveNumber) const {
    return plot().left() + plot().width() * moveNumber / std::max(review_.length(), 1);
}

QPointF LeadGraph::pointOf(const Review::Entry& entry) const {
    return {xOf(entry.moveNumber), plot().center().y() - (entry.mover == Side::Black ? 1 : -1) *
                                                             entry.chancesAfter * plot().height() /
                                                             2};
}

void LeadGraph::mousePressEvent(QMouseEvent* event) {
    if (review_.entries().empty() || !(event->buttons() & Qt::LeftButton)) {
        return;
    }
    const Review::Entry nearest = std::ranges::min(review_.entries(), {}, [&](const auto& entry) {
        // Errors are what one aims at, so they are wider targets.
        const qreal pull = entry.verdict >= Verdict::Mistake ? 4 : 0;
        return std::abs(xOf(entry.moveNumber) - event->position().x()) - pull;
    });
    if (nearest.moveNumber != moveOnBoard_) {
        emit nodeChosen(nearest.node);
    }
}

void LeadGraph::paintLeads(QPainter& painter) const {
    const qreal level = plot().center().y();
    QPolygonF area{{xOf(review_.entries().front().moveNumber - 1), level}};
    for (const Review::Entry& entry : review_.entries()) {
        area << pointOf(entry);
    }
    area << QPointF(area.back().x(), level);
    for (const Side side : bothSides) {
        const bool isBlack = side == Side::Black;
        painter.setClipRect(QRectF(0, isBlack ? 0 : level, width(), height() / 2.0));
        painter.setPen(QPen(QColor(0x161a19), 1));
        painter.setBrush(QColor(isBlack ? 0x232827 : 0xfbfbf8));
        painter.drawPolygon(area);
    }
    painter.setClipping(false);
}

void LeadGraph::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    QPainter painter(this);
    const QColor ground = theme.isHighContrast
                              ? theme.board->light
                              : blend(theme.panel, QColor(0x7fae96), theme.isDark ? 0.4 : 0.35);
    paintPanel(painter, rect(), ground, ground);
    painter.setFont(scaledFont(font(), 0.8));
    painter.setPen(theme.text);
    if (height() >= 4 * fontMetrics().height()) {
        const QRect corners = rect().adjusted(7, 2, 0, -2);
        painter.drawText(corners, Qt::AlignTop, tr("%1 ahead").arg(sideNames_.black));
        painter.drawText(corners, Qt::AlignBottom, tr("%1 ahead").arg(sideNames_.white));
    }
    painter.setPen(QPen(theme.mutedText, 1));
    painter.drawLine(
        QLineF(plot().left(), plot().center().y(), plot().right(), plot().center().y()));
    if (!review_.entries().empty()) {
        paintLeads(painter);
    }
    painter.setPen(QPen(theme.accent, 2));
    painter.drawLine(QLineF(xOf(moveOnBoard_), 2, xOf(moveOnBoard_), height() - 2));
    paintErrors(painter);
}

/// Where badges would pile up, the worst stands for the rest.
void LeadGraph::paintErrors(QPainter& painter) const {
    QRegion taken;
    for (const Verdict verdict : {Verdict::Blunder, Verdict::Mistake}) {
        for (const Review::Entry& entry : review_.entries()) {
            const QRectF badge(pointOf(entry) - QPointF(6, 6), QSizeF(12, 12));
            if (entry.verdict == verdict && !taken.intersects(badge.toRect())) {
                paintVerdict(painter, badge, verdict);
                taken += badge.toRect().adjusted(1, 1, -1, -1);
            }
        }
    }
}

} // namespace flipside
