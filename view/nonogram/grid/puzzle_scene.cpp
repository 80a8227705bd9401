#include "view/nonogram/grid/puzzle_scene.h"

#include "view/common/accessibility.h"
#include "view/nonogram/puzzle_words.h"

#include <QGraphicsView>

namespace flipside {

PuzzleScene::PuzzleScene(QObject* parent) : GridScene(parent) {
    reveal_.setStartValue(0.0);
    reveal_.setEndValue(1.0);
    connect(&reveal_, &QVariantAnimation::valueChanged, this, [this] { update(); });
}

void PuzzleScene::show(PuzzlePicture picture) {
    const bool isJustSolved = picture.isSolved && !picture_.isSolved;
    const Marks before = std::exchange(picture_, std::move(picture)).marks;
    if (isJustSolved) {
        reveal_.setDuration(qRound(900 * timeScale()));
        reveal_.start();
    }
    setZoom(layout_.cell, room_);
    if (keyboardCursor() && !contains(*keyboardCursor())) {
        setKeyboardCursor(std::nullopt);
    }
    reportChange(*this);
    if (const auto square = keyboardCursor();
        square && QSize(before.columns(), before.rows()) == gridSize() &&
        before[*square] != picture_.marks[*square]) {
        const QString mark = PuzzleWords::mark(picture_.marks[*square], picture_.palette);
        sayAloud(*views().front(), (QStringList(mark + '.') + misfitsAt(*square)).join(' '));
    }
    if (picture_.hint && picture_.hint->square) {
        emit attentionDrawn(*picture_.hint->square);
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
    const QPoint corner = layout_.cornerOfClues(visibleRect());
    return point.x() < corner.x() || point.y() < corner.y() ? std::nullopt
                                                            : GridScene::squareAt(point);
}

Square PuzzleScene::nearestSquare(const QPointF& point) const {
    const QRect visible = visibleRect();
    const QPoint corner = layout_.cornerOfClues(visible);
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
    QString mark = PuzzleWords::mark(picture_.marks[square], picture_.palette);
    if (std::ranges::count(picture_.wrong, square) > 0) {
        mark = tr("%1, which is wrong").arg(mark);
    } else if (const auto change =
                   std::ranges::find(picture_.suggested, square, &std::pair<Square, Mark>::first);
               change != picture_.suggested.end()) {
        mark = tr("%1, and would be better %2")
                   .arg(mark, PuzzleWords::mark(change->second, picture_.palette));
    }
    return tr("Row %1, column %2, %3").arg(square.row + 1).arg(square.column + 1).arg(mark);
}

QStringList PuzzleScene::misfitsAt(Square square) const {
    QStringList sentences;
    if (picture_.facts && !picture_.facts->rows[square.row]) {
        sentences << tr("The row does not fit its clue.");
    }
    if (picture_.facts && !picture_.facts->columns[square.column]) {
        sentences << tr("The column does not fit its clue.");
    }
    return sentences;
}

QString PuzzleScene::detail(Square square) const {
    const QString clues =
        tr("Row clue %1. Column clue %2.")
            .arg(PuzzleWords::clue(picture_.clues.rows[square.row], picture_.palette),
                 PuzzleWords::clue(picture_.clues.columns[square.column], picture_.palette));
    return (QStringList(clues) + misfitsAt(square)).join(' ');
}

void PuzzleScene::drawBackground(QPainter* painter, const QRectF& /*exposed*/) {
    if (layout_.size.isEmpty()) {
        return;
    }
    const qreal reveal = picture_.isSolved ? reveal_.currentValue().toReal() : 0;
    stamps_.forgetIfMany();
    PuzzlePainter(
        *painter,
        {picture_, layout_, palette(), visibleRect(), pointedAt_, keyboardCursor(), reveal},
        stamps_)
        .paint();
}

} // namespace flipside
