#pragma once

#include "view/board/board_scene.h"

#include <QGraphicsView>

namespace flipside {

/// Shows a whole board, as large as fits.
class BoardView : public QGraphicsView {
    Q_OBJECT

public:
    explicit BoardView(QWidget* parent = nullptr);

    BoardScene& boardScene() { return *scene_; }
    const BoardScene& boardScene() const { return *scene_; }

    /// The largest size within `room` that the board fills exactly.
    QSize sizeWithin(const QSize& room) const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    qreal scaleWithin(const QSize& room) const;
    void fit();

    BoardScene* scene_ = new BoardScene(this);
};

} // namespace flipside
