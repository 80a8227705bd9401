#pragma once

#include "view/library/report/chart.h"

namespace flipside {

/// Figures from left to right, joined by a line. The one that is pointed at is spelled out.
class LineChart : public Chart {
public:
    /// A mark's figure is a hundred times its share.
    struct Scale {
        int step = 20;
        int most = 100;
        QString unit = "%";
    };

    LineChart(int capacity, QWidget* parent);

    void setScale(const Scale& scale) { scale_ = scale; }

protected:
    void paintEvent(QPaintEvent* event) override;
    /// The line runs across the buttons, so the chart paints all of it.
    void paintMark(QPainter& /*painter*/, const QRect& /*place*/,
                   const Mark& /*mark*/) const override {}
    void followMarks() override;

private:
    QRectF frame() const;
    qreal yOf(double figure) const;
    QPointF pointOf(int index) const;
    void paintAxes(QPainter& painter) const;
    void paintLine(QPainter& painter) const;

    Scale scale_;
    /// What the axis shows of the scale.
    int step_ = scale_.step;
    int bottom_ = 0;
    int top_ = 100;
};

} // namespace flipside
