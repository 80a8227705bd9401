#include "view/library/game_row_delegate.h"

#include "view/board/look.h"
#include "view/board/small_board.h"
#include "view/common/widgets/drawing.h"
#include "view/library/game_list_model.h"

#include <QTableView>

namespace flipside {
namespace {

/// What has no column of its own runs on under both names.
void writeCell(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index,
               const Theme& theme) {
    using Model = GameListModel;
    const bool isName = index.column() == Model::Black || index.column() == Model::White;
    const QString leftOut = isName ? index.data(Model::leftOutRole).toString() : QString();
    QString text = index.data().toString();
    QString detail = index.data(Model::detailRole).toString();
    const int line = option.fontMetrics.height();
    const QRect place = option.rect.adjusted(6, 0, -4, 0);
    QRect below(place.left(), place.center().y() + 1, place.width(), line);
    if (!leftOut.isEmpty()) {
        const auto* table = qobject_cast<const QTableView*>(option.widget);
        below.setLeft(table->columnViewportPosition(Model::Black) + 6);
        below.setRight(table->columnViewportPosition(Model::Result) - 5);
        text += detail.isEmpty() ? QString() : " · " + detail;
        detail = leftOut;
    }
    constexpr int flags = Qt::AlignVCenter | Qt::TextSingleLine;
    painter.setClipRect(option.rect, Qt::IntersectClip);
    drawElided(painter,
               {place.left(), place.center().y() - (detail.isEmpty() ? line / 2 : line),
                place.width(), line},
               flags, text, option.font, theme.text);
    drawElided(painter, below, flags, detail, scaledFont(option.font, 0.88), theme.mutedText,
               leftOut.isEmpty() ? Qt::ElideRight : Qt::ElideMiddle);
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
                                smallBoard(lookOf(*row->game), row->lastBoard,
                                           option.rect.height() - 9,
                                           painter->device()->devicePixelRatio(), theme));
        }
    }
    writeCell(*painter, option, index, theme);
    if (option.state.testFlag(QStyle::State_HasFocus)) {
        // A box round the cell would cut through the line that runs on under both names.
        painter->fillRect(option.rect.adjusted(0, option.rect.height() - 3, 0, 0), theme.accent);
    }
    painter->restore();
}

} // namespace flipside
