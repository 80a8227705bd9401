#pragma once

#include "model/study/review.h"

#include <QWidget>

namespace flipside {

/// The forecast of the final score after each move, with every mistake marked.
class LeadGraph : public QWidget {
    Q_OBJECT

public:
    struct Content {
        Review review;
        /// Whose mistakes are marked; empty for both.
        std::optional<Side> side;
        PerSide<QString> sideNames;
        /// Empty on a side line.
        std::optional<int> moveOnBoard;
        /// The forecast for the position on the board.
        QString caption;
    };

    struct Badge {
        NodeId node = GameTree::root;
        QRectF place;
    };

    explicit LeadGraph(QWidget* parent);

    void setContent(const Content& content);
    QPointF pointOf(const Review::Entry& entry) const;
    /// One for each mistake. Each stands on its point, or else as near as the others allow.
    std::vector<Badge> badges() const;

    QSize sizeHint() const override { return {200, 10 * fontMetrics().height()}; }
    QSize minimumSizeHint() const override { return {100, sizeHint().height()}; }

signals:
    void nodeChosen(flipside::NodeId node);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override { mousePressEvent(event); }

private:
    bool countsPieces() const { return content_.review.game().facts().countsPieces; }
    QRectF frame() const;
    qreal xOf(int moveNumber) const;
    qreal yOf(double blackLead) const;
    QString aheadLabel(Side side) const;
    void paintCaption(QPainter& painter) const;
    void paintAxes(QPainter& painter) const;
    void paintSideLabels(QPainter& painter) const;
    void paintLeads(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;

    Content content_;
    /// The pieces from one line of the scale to the next, and how many lines each side has.
    int step_ = 1;
    PerSide<int> steps_{1, 1};
};

} // namespace flipside
