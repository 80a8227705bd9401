#pragma once

#include "view/library/report/chart.h"

namespace flipside {

/// Percentages from left to right, joined by a line. The one that is pointed at is spelled out.
class LineChart : public Chart {
public:
    LineChart(int capacity, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;
    /// The line runs across the buttons, so the chart paints all of it.
    void paintMark(QPainter& /*painter*/, const QRect& /*place*/,
                   const Mark& /*mark*/) const override {}
    void followMarks() override;

private:
    QRectF frame() const;
    qreal yOf(double percent) const;
    QPointF pointOf(int index) const;
    void paintAxes(QPainter& painter) const;
    void paintLine(QPainter& painter) const;

    /// The ends of the scale, in percent.
    int bottom_ = 0;
    int top_ = 100;
};

} // namespace flipside
