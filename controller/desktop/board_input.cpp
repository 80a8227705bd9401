#include "controller/desktop/board_input.h"

#include <QGraphicsSceneMouseEvent>

#include <algorithm>

namespace flipside {

BoardInput::BoardInput(BoardScene& scene, QObject* parent) : QObject(parent), scene_(scene) {
    scene.installEventFilter(this);
}

bool BoardInput::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::GraphicsSceneMousePress:
    case QEvent::GraphicsSceneMouseDoubleClick: {
        const auto* mouse = static_cast<QGraphicsSceneMouseEvent*>(event);
        const auto square = scene_.squareAt(mouse->scenePos());
        if (square && mouse->button() == Qt::LeftButton) {
            cursor_ = square;
            hideCursor();
            emit squareChosen(*square, event->type() == QEvent::GraphicsSceneMouseDoubleClick);
        }
        event->accept();
        return true;
    }
    case QEvent::GraphicsSceneMouseMove:
        scene_.setPointedAt(
            scene_.squareAt(static_cast<QGraphicsSceneMouseEvent*>(event)->scenePos()));
        return true;
    case QEvent::GraphicsSceneLeave:
        scene_.setPointedAt(std::nullopt);
        return false;
    case QEvent::FocusIn:
        if (const auto reason = static_cast<QFocusEvent*>(event)->reason();
            reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason) {
            showCursorAt(cursor());
        }
        return false;
    case QEvent::KeyPress:
        return pressKey(*static_cast<QKeyEvent*>(event));
    default:
        return false;
    }
}

bool BoardInput::pressKey(const QKeyEvent& event) {
    if (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
        return false;
    }
    switch (event.key()) {
    case Qt::Key_Left:
        step(-1, 0);
        return true;
    case Qt::Key_Right:
        step(1, 0);
        return true;
    case Qt::Key_Up:
        step(0, -1);
        return true;
    case Qt::Key_Down:
        step(0, 1);
        return true;
    case Qt::Key_Escape:
        hideCursor();
        scene_.setPointedAt(std::nullopt);
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
        // A key never plays on a square that the player cannot see is chosen.
        if (cursorShown_) {
            emit squareChosen(cursor(), false);
        }
        step(0, 0);
        return true;
    default:
        return event.text().size() == 1 && type(event.text().front().toLower());
    }
}

bool BoardInput::type(QChar character) {
    const int size = scene_.board().size;
    if (character >= 'a' && character <= 'z') {
        typed_ = character;
        if (const int column = character.unicode() - 'a'; column < size) {
            showCursorAt({column, cursor().row});
        }
        return true;
    }
    const auto move = parseMove((typed_ + character).toStdString());
    if (!move) {
        return false;
    }
    const Square square = move->square();
    if (scene_.board().contains(square)) {
        showCursorAt(square);
    }
    // Where "a1" could be the start of "a10", it waits for Enter or the next digit.
    if ((square.row + 1) * 10 <= size) {
        typed_ += character;
    } else {
        typed_.clear();
        emit squareChosen(square, false);
    }
    return true;
}

void BoardInput::step(int columns, int rows) {
    typed_.clear();
    const Square target{cursor().column + columns, cursor().row + rows};
    showCursorAt(cursorShown_ && scene_.board().contains(target) ? target : cursor());
}

void BoardInput::showCursorAt(Square square) {
    cursor_ = square;
    cursorShown_ = true;
    scene_.setKeyboardCursor(square);
    scene_.setPointedAt(square);
}

void BoardInput::hideCursor() {
    typed_.clear();
    cursorShown_ = false;
    scene_.setKeyboardCursor(std::nullopt);
}

Square BoardInput::cursor() const {
    if (cursor_ && scene_.board().contains(*cursor_)) {
        return *cursor_;
    }
    const int middle = (scene_.board().size - 1) / 2;
    return {middle, middle};
}

} // namespace flipside
