#pragma once

#include "view/board/board_scene.h"

#include <QKeyEvent>
#include <QObject>

namespace flipside {

/// Turns the mouse and the keys on a board into chosen squares.
class BoardInput : public QObject {
    Q_OBJECT

public:
    explicit BoardInput(BoardScene& scene, QObject* parent = nullptr);

signals:
    /// `isRepeat` is set for the second press of a double-click.
    void squareChosen(flipside::Square square, bool isRepeat);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool pressKey(const QKeyEvent& event);
    bool type(QChar character);
    void step(int columns, int rows);
    void showCursorAt(Square square);
    void hideCursor();
    Square cursor() const;

    BoardScene& scene_;
    std::optional<Square> cursor_;
    bool cursorShown_ = false;
    /// The start of a square's name.
    QString typed_;
};

} // namespace flipside
