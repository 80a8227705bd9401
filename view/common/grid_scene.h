#pragma once

#include "model/base/move.h"

#include <QGraphicsScene>

#include <optional>

namespace flipside {

/// What the mouse and the keys need to know of any scene that shows a grid.
class GridScene : public QGraphicsScene {
    Q_OBJECT

public:
    using QGraphicsScene::QGraphicsScene;

    /// Columns and rows.
    virtual QSize gridSize() const = 0;
    /// Counts on beyond the edges.
    virtual Square placeOf(const QPointF& point) const = 0;
    virtual void setPointedAt(std::optional<Square> square) = 0;
    virtual QRectF rectOf(Square square) const = 0;
    /// Whether the last square is at the top left.
    virtual bool isTurned() const { return false; }

    /// For screen readers: a square's name and content, and then whatever else helps.
    virtual QString describe(Square square) const = 0;
    virtual QString detail(Square square) const = 0;

    std::optional<Square> keyboardCursor() const { return cursor_; }
    void setKeyboardCursor(std::optional<Square> square);
    /// Animations take so many times as long as usual; at 0 there are none.
    void setTimeScale(qreal scale) { timeScale_ = scale; }

    bool contains(Square square) const {
        return QRect({}, gridSize()).contains(square.column, square.row);
    }

    /// Where a drag ends that has left the grid.
    virtual Square nearestSquare(const QPointF& point) const {
        const Square place = placeOf(point);
        return {std::clamp(place.column, 0, gridSize().width() - 1),
                std::clamp(place.row, 0, gridSize().height() - 1)};
    }

    virtual std::optional<Square> squareAt(const QPointF& point) const {
        const Square square = placeOf(point);
        return contains(square) ? std::optional(square) : std::nullopt;
    }

signals:
    void pressedByAssistant(flipside::Square square);

protected:
    virtual void showKeyboardCursor() = 0;
    qreal timeScale() const { return timeScale_; }

private:
    std::optional<Square> cursor_;
    qreal timeScale_ = 1;
};

} // namespace flipside
