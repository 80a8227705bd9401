#pragma once

#include "model/study/review.h"

#include <QWidget>

namespace flipside {

/// Who was ahead after each move, in winning chances, with the errors marked.
class LeadGraph : public QWidget {
    Q_OBJECT

public:
    explicit LeadGraph(QWidget* parent);

    void read(const Review& review, int moveOnBoard, const PerSide<QString>& sideNames);
    QPointF pointOf(const Review::Entry& entry) const;

    QSize sizeHint() const override { return {200, 6 * fontMetrics().height()}; }
    QSize minimumSizeHint() const override { return {100, 3 * fontMetrics().height()}; }

signals:
    void nodeChosen(flipside::NodeId node);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override { mousePressEvent(event); }

private:
    QRectF plot() const { return QRectF(rect()).adjusted(7, 7, -7, -7); }
    qreal xOf(int moveNumber) const;
    void paintLeads(QPainter& painter) const;
    void paintErrors(QPainter& painter) const;

    Review review_;
    int moveOnBoard_ = 0;
    PerSide<QString> sideNames_;
};

} // namespace flipside
