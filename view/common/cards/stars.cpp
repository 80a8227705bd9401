#include "view/common/cards/stars.h"

#include "view/common/theme.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace flipside {
namespace {

constexpr int starsInRow = 3;

} // namespace

Stars::Stars(int side, QWidget* parent) : QWidget(parent) {
    setFixedSize(starsInRow * side, side);
    hide();
}

void Stars::setEarned(std::optional<int> earned) {
    earned_ = earned.value_or(0);
    setVisible(earned.has_value());
    update();
}

void Stars::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    const qreal side = height();
    QPolygonF star;
    for (int point = 0; point < 10; ++point) {
        const qreal radius = side * (point % 2 == 0 ? 0.45 : 0.21);
        const qreal angle = point * std::numbers::pi / 5;
        star << QPointF(side / 2 + radius * std::sin(angle),
                        side * 0.53 - radius * std::cos(angle));
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; index < starsInRow; ++index) {
        const bool isEarned = index < earned_;
        painter.setPen(QPen(isEarned ? QColor(0xc98a06) : withAlpha(theme.mutedText, 0.6),
                            std::max(side / 18, 1.0), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(isEarned ? QColor(0xf6c12f) : QColor(Qt::transparent));
        painter.drawPolygon(star.translated(index * side, 0));
    }
}

} // namespace flipside
