#include "view/nonogram/puzzle_scene.h"

#include "view/common/accessibility.h"

#include <QGraphicsView>

namespace flipside {

PuzzleScene::PuzzleScene(QObject* parent) : GridScene(parent) {
    reveal_.setStartValue(0.0);
    reveal_.setEndValue(1.0);
    connect(&reveal_, &QVariantAnimation::valueChanged, this, [this] { update(); });
}

void PuzzleScene::show(PuzzlePicture picture) {
    const bool isJustSolved = picture.isSolved && !picture_.isSolved;
    picture_ = std::move(picture);
    if (isJustSolved) {
        reveal_.setDuration(qRound(700 * timeScale()));
        reveal_.start();
    }
    setZoom(layout_.cell, room_);
    if (keyboardCursor() && !contains(*keyboardCursor())) {
        setKeyboardCursor(std::nullopt);
    }
    reportChange(*this);
    if (picture_.hintedSquare) {
        emit attentionDrawn(*picture_.hintedSquare);
    }
}

void PuzzleScene::setZoom(int cell, const QSize& room) {
    room_ = room;
    layout_ = PuzzleLayout::of(picture_, cell, room);
    setSceneRect(layout_.whole());
    update();
}

QRect PuzzleScene::visibleRect() const {
    const QGraphicsView* view = views().value(0);
    return view ? QRect(view->mapToScene(0, 0).toPoint(), view->viewport()->size())
                : layout_.whole();
}

Square PuzzleScene::placeOf(const QPointF& point) const {
    return {qFloor(point.x() / layout_.cell), qFloor(point.y() / layout_.cell)};
}

std::optional<Square> PuzzleScene::squareAt(const QPointF& point) const {
    const QPoint corner = PuzzlePainter::cornerOfClues(layout_, visibleRect());
    return point.x() < corner.x() || point.y() < corner.y() ? std::nullopt
                                                            : GridScene::squareAt(point);
}

Square PuzzleScene::nearestSquare(const QPointF& point) const {
    const QRect visible = visibleRect();
    const QPoint corner = PuzzlePainter::cornerOfClues(layout_, visible);
    return GridScene::nearestSquare(
        {std::max<qreal>(std::min<qreal>(point.x(), visible.right()), corner.x()),
         std::max<qreal>(std::min<qreal>(point.y(), visible.bottom()), corner.y())});
}

void PuzzleScene::setPointedAt(std::optional<Square> square) {
    if (std::exchange(pointedAt_, square) != square) {
        if (square) {
            emit pointedAt(*square);
        }
        update();
    }
}

void PuzzleScene::showKeyboardCursor() {
    if (keyboardCursor()) {
        emit attentionDrawn(*keyboardCursor());
    }
    update();
}

QString PuzzleScene::describe(Square square) const {
    const QStringList marks{tr("blank"), tr("filled"), tr("crossed out")};
    return tr("Row %1, column %2, %3")
        .arg(square.row + 1)
        .arg(square.column + 1)
        .arg(marks[static_cast<int>(picture_.marks[square])]);
}

QString PuzzleScene::detail(Square square) const {
    return tr("Row clue %1. Column clue %2.")
        .arg(clueText(picture_.clues.rows[square.row]),
             clueText(picture_.clues.columns[square.column]));
}

void PuzzleScene::drawBackground(QPainter* painter, const QRectF& /*exposed*/) {
    if (layout_.size.isEmpty()) {
        return;
    }
    const qreal reveal = picture_.isSolved ? reveal_.currentValue().toReal() : 0;
    PuzzlePainter(
        *painter,
        {picture_, layout_, palette(), visibleRect(), pointedAt_, keyboardCursor(), reveal},
        numbers_)
        .paint();
}

} // namespace flipside
