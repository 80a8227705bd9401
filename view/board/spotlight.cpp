#include "view/board/spotlight.h"

#include "view/board/board_scene.h"

namespace flipside {
namespace {

QColor spotlightColor(bool isHarm) {
    return isHarm ? QColor(0xff8f6b) : QColor(0x8fd6ff);
}

/// A round patch on each square, joined to its neighbours. The colour must be opaque, since the
/// parts overlap.
void fillJoined(QPainter& painter, const BoardScene& scene, SquareSet area, qreal inset,
                const QColor& color) {
    const qreal width = cellSize - 2 * inset;
    // A slanting band must pass between the discs on either side of it.
    const qreal neck = 0.62 * cellSize - 2 * inset;
    for (const Square square : area) {
        const auto at = [&](int columns, int rows) {
            return Square{square.column + columns, square.row + rows};
        };
        const auto has = [&](int columns, int rows) { return area.contains(at(columns, rows)); };
        const auto join = [&](int columns, int rows, qreal thickness) {
            painter.setPen(QPen(color, thickness, Qt::SolidLine, Qt::FlatCap));
            painter.drawLine(scene.centreAt(square), scene.centreAt(at(columns, rows)));
        };
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawEllipse(scene.centreAt(square), width / 2, width / 2);
        if (has(1, 0) && has(0, 1) && has(1, 1)) {
            painter.drawRect(QRectF(scene.centreAt(square), scene.centreAt(at(1, 1))).normalized());
        }
        for (const auto& [columns, rows] : {std::pair{1, 0}, {0, 1}}) {
            if (has(columns, rows)) {
                join(columns, rows, width);
            }
        }
        for (const int way : {-1, 1}) {
            if (has(way, 1) && !has(way, 0) && !has(0, 1)) {
                join(way, 1, neck);
            }
        }
    }
}

} // namespace

void Spotlight::paintArea(QPainter& painter, const BoardScene& scene,
                          const Surface& surface) const {
    const QColor color = spotlightColor(isHarm);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    fillJoined(painter, scene, area, -1, surface.line);
    fillJoined(painter, scene, area, 0.5, color);
    fillJoined(painter, scene, area, 5, blend(surface.shade, color, isHarm ? 0.6 : 0.45));
    painter.restore();
}

void Spotlight::paintKeys(QPainter& painter, const BoardScene& scene) const {
    constexpr qreal reach = 45;
    constexpr qreal arm = 20;
    const QColor color = blend(spotlightColor(isHarm), Qt::white, 0.45);
    QList<QPointF> centres;
    for (const Square square : keys) {
        centres << scene.centreAt(square);
    }
    if (hasToken) {
        centres << scene.tokenCentre();
    }
    for (const QPointF& centre : centres) {
        painter.save();
        painter.translate(centre);
        for (int corner = 0; corner < 4; ++corner) {
            for (const auto& [ink, width] : {std::pair{QColor(0x1b211f), 10}, {color, 6}}) {
                painter.setPen(QPen(ink, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
                painter.drawPolyline(
                    QPolygonF({{reach - arm, reach}, {reach, reach}, {reach, reach - arm}}));
            }
            painter.rotate(90);
        }
        painter.restore();
    }
}

} // namespace flipside
