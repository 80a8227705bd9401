#include "view/library/game_row_delegate.h"

#include "view/board/look.h"
#include "view/library/game_list_model.h"

#include <QPixmapCache>

namespace flipside {
namespace {

QPixmap smallBoard(const LibraryRow& row, int side, qreal ratio, const Theme& theme) {
    const Look& look = lookOf(*row.game);
    const Surface surface = look.surface(theme);
    const QString key =
        QString("%1 %2 %3")
            .arg(QString::fromStdString(flatString(row.lastBoard)), surface.light.name())
            .arg(side * ratio);
    QPixmap picture;
    if (QPixmapCache::find(key, &picture)) {
        return picture;
    }
    picture = QPixmap(QSize(side, side) * ratio);
    picture.setDevicePixelRatio(ratio);
    picture.fill(Qt::transparent);
    {
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(surface.line);
        painter.setBrush(surface.light);
        painter.drawRoundedRect(QRectF(0.5, 0.5, side - 1, side - 1), 3, 3);
        painter.translate(2, 2);
        const qreal scale = (side - 4) / (cellSize * row.lastBoard.size);
        painter.scale(scale, scale);
        for (const Square square : row.lastBoard.squares()) {
            if (row.lastBoard[square] != Piece::Empty) {
                painter.save();
                painter.translate(centreOf(square));
                painter.scale(1.15, 1.15);
                look.paintPiece(painter, row.lastBoard[square]);
                painter.restore();
            }
        }
    }
    QPixmapCache::insert(key, picture);
    return picture;
}

} // namespace

void GameRowDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                            const QModelIndex& index) const {
    const Theme theme = Theme::of(option.palette);
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    painter->save();
    painter->fillRect(option.rect,
                      isSelected ? blend(theme.panel, theme.accent, 0.2) : theme.panel);
    painter->fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), theme.panelEdge);
    if (index.column() == GameListModel::Board) {
        if (isSelected) {
            painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())),
                              theme.accent);
        }
        if (const LibraryRow* row =
                qobject_cast<const GameListModel*>(index.model())->rowAt(index.row())) {
            painter->drawPixmap(option.rect.topLeft() + QPoint(10, 4),
                                smallBoard(*row, option.rect.height() - 9,
                                           painter->device()->devicePixelRatio(), theme));
        }
    }
    const QString detail = index.data(GameListModel::detailRole).toString();
    const QRect place = option.rect.adjusted(6, 0, -4, 0);
    const int line = option.fontMetrics.height();
    const auto write = [&](const QString& text, const QFont& font, const QColor& color, int top) {
        painter->setFont(font);
        painter->setPen(color);
        painter->drawText(QRect(place.left(), top, place.width(), line),
                          Qt::AlignVCenter | Qt::TextSingleLine,
                          QFontMetrics(font).elidedText(text, Qt::ElideRight, place.width()));
    };
    write(index.data().toString(), option.font, theme.text,
          place.center().y() - (detail.isEmpty() ? line / 2 : line));
    write(detail, scaledFont(option.font, 0.88), theme.mutedText, place.center().y() + 1);
    if (option.state.testFlag(QStyle::State_HasFocus)) {
        painter->setPen(QPen(theme.accent, 1, Qt::DotLine));
        painter->drawRect(option.rect.adjusted(0, 0, -1, -2));
    }
    painter->restore();
}

} // namespace flipside
