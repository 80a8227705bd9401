#include "view/board/board_view.h"

#include <cmath>

namespace flipside {

BoardView::BoardView(QWidget* parent) : QGraphicsView(parent) {
    setScene(scene_);
    setAccessibleName(tr("Board"));
    setFrameShape(NoFrame);
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Drops go on to the window.
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    viewport()->setAutoFillBackground(false);
    viewport()->setMouseTracking(true);
    connect(scene_, &QGraphicsScene::sceneRectChanged, this, &BoardView::fit);
}

/// Squares of whole device pixels are all alike.
qreal BoardView::scaleWithin(const QSize& room) const {
    const QSizeF whole = scene_->sceneRect().size().expandedTo({1, 1});
    const qreal largest = std::min(room.width() / whole.width(), room.height() / whole.height());
    const qreal cellPixels = cellSize * devicePixelRatio();
    return std::max(std::floor(largest * cellPixels + 1e-6), 1.0) / cellPixels;
}

QSize BoardView::sizeWithin(const QSize& room) const {
    const QSizeF size = scene_->sceneRect().size() * scaleWithin(room);
    return QSize(qCeil(size.width()), qCeil(size.height())).boundedTo(room);
}

void BoardView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    fit();
}

void BoardView::fit() {
    const qreal scale = scaleWithin(viewport()->size());
    setTransform(QTransform::fromScale(scale, scale));
}

} // namespace flipside
