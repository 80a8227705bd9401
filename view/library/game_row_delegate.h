#pragma once

#include <QStyledItemDelegate>

namespace flipside {

/// Draws the cells of a GameListModel: a small board, or a text with its detail below.
class GameRowDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
};

} // namespace flipside
