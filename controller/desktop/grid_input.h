#pragma once

#include "view/grid_scene.h"

#include <QGraphicsSceneMouseEvent>
#include <QKeyEvent>
#include <QObject>

namespace flipside {

/// Turns the mouse and the keys on a grid into squares.
class GridInput : public QObject {
    Q_OBJECT

public:
    explicit GridInput(GridScene& scene, QObject* parent = nullptr);

signals:
    /// `isRepeat` is set for the second press of a double-click. Enter, and typing a square's name,
    /// count as a press and release of the left button.
    void pressed(flipside::Square square, Qt::MouseButton button, bool isRepeat);
    /// Outside the grid, the nearest square.
    void dragged(flipside::Square square);
    void released();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void pressMouse(const QGraphicsSceneMouseEvent& event);
    void moveMouse(const QGraphicsSceneMouseEvent& event);
    void endDrag();
    void tap(Square square, Qt::MouseButton button = Qt::LeftButton);

    bool pressKey(const QKeyEvent& event);
    bool type(QChar character);
    void step(int columns, int rows);
    void showCursorAt(Square square);
    void hideCursor();
    Square cursor() const;

    GridScene& scene_;
    std::optional<Square> cursor_;
    bool cursorShown_ = false;
    bool isDragging_ = false;
    /// The start of a square's name.
    QString typed_;
};

} // namespace flipside
