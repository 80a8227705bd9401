#pragma once

#include "view/library/report/chart.h"

namespace flipside {

/// A few large figures, side by side.
class TileChart : public Chart {
public:
    TileChart(int capacity, QWidget* parent);

protected:
    void paintMark(QPainter& painter, const QRect& place, const Mark& mark) const override;
};

} // namespace flipside
