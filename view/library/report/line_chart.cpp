#include "view/library/report/line_chart.h"

#include "view/common/theme.h"

#include <QBoxLayout>
#include <QPainter>

#include <cmath>

namespace flipside {

LineChart::LineChart(int capacity, QWidget* parent) : Chart(parent) {
    const int line = fontMetrics().height();
    body().setDirection(QBoxLayout::LeftToRight);
    body().setContentsMargins(line * 5 / 2, line, 7, line);
    for (int index = 0; index < capacity; ++index) {
        QAbstractButton* column = addButton();
        column->setFixedHeight(6 * line);
        body().addWidget(column, 1);
    }
}

void LineChart::followMarks() {
    if (marks().empty()) {
        return;
    }
    // Never less than two steps, so that a small change does not look like a great one.
    const auto [least, most] = std::ranges::minmax_element(marks(), {}, &Mark::share);
    for (step_ = scale_.step; 100 * (most->share - least->share) > 5 * step_;) {
        step_ *= 2;
    }
    const auto steps = [this](const Mark& mark) { return 100 * mark.share / step_; };
    bottom_ = std::min(step_ * static_cast<int>(steps(*least)), scale_.most - 2 * step_);
    top_ = std::max(step_ * static_cast<int>(std::ceil(steps(*most))), bottom_ + 2 * step_);
}

QRectF LineChart::frame() const {
    return button(0).geometry() | button(static_cast<int>(marks().size()) - 1).geometry();
}

qreal LineChart::yOf(double figure) const {
    constexpr qreal inset = 7;
    return std::lerp(frame().bottom() - inset, frame().top() + inset,
                     (figure - bottom_) / (top_ - bottom_));
}

QPointF LineChart::pointOf(int index) const {
    return {QRectF(button(index).geometry()).center().x(), yOf(100 * marks()[index].share)};
}

void LineChart::paintEvent(QPaintEvent* /*event*/) {
    if (marks().empty()) {
        return;
    }
    QPainter painter(this);
    paintAxes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    paintLine(painter);
    if (const auto index = pointedAt()) {
        painter.setFont(scaledFont(font(), 0.9, QFont::DemiBold));
        painter.setPen(Theme::of(palette()).text);
        const QString& text = marks()[*index].spoken;
        QRectF place(QPointF(), painter.fontMetrics().size(0, text));
        place.moveBottom(frame().top());
        place.moveLeft(std::max(
            std::min(pointOf(*index).x() - place.width() / 2, width() - place.width()), 0.0));
        painter.drawText(place, Qt::AlignCenter | Qt::TextDontClip, text);
    }
}

void LineChart::paintAxes(QPainter& painter) const {
    const Theme theme = Theme::of(palette());
    const QRectF box = frame();
    const qreal line = fontMetrics().height();
    painter.setFont(scaledFont(font(), 0.8));
    for (int figure = bottom_; figure <= top_; figure += step_) {
        const qreal y = yOf(figure);
        painter.setPen(withAlpha(QColor(0x808080), 0.3));
        painter.drawLine(QLineF(box.left(), y, box.right(), y));
        painter.setPen(theme.mutedText);
        painter.drawText(QRectF(0, y - line / 2, box.left() - 4, line),
                         Qt::AlignRight | Qt::AlignVCenter, QString::number(figure) + scale_.unit);
    }
    qreal taken = 0;
    QString last;
    for (int index = 0; index < std::ssize(marks()); ++index) {
        const QString& tick = marks()[index].tick;
        QRectF place(0, box.bottom(), painter.fontMetrics().horizontalAdvance(tick) + 2, line);
        place.moveLeft(pointOf(index).x() - place.width() / 2);
        if (tick != last && place.left() >= taken && place.right() <= width()) {
            painter.drawText(place, Qt::AlignCenter, tick);
            taken = place.right() + line;
            last = tick;
        }
    }
}

void LineChart::paintLine(QPainter& painter) const {
    const Theme theme = Theme::of(palette());
    const QColor color = colorOf(marks().front(), theme);
    QPolygonF points;
    for (int index = 0; index < std::ssize(marks()); ++index) {
        points << pointOf(index);
    }
    painter.setPen(QPen(color, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points);
    for (int index = 0; index < points.size(); ++index) {
        const qreal radius = index == pointedAt() ? 5 : 3.5;
        painter.setBrush(marks()[index].isHollow ? theme.panel : color);
        painter.drawEllipse(points[index], radius, radius);
    }
}

} // namespace flipside
