#pragma once

#include "model/library/repertoire.h"

#include <QTreeWidget>

namespace flipside {

/// Rows that each begin with a move of an opening, after a disc of the side that makes it.
class LineList : public QTreeWidget {
    Q_OBJECT

public:
    /// The first column takes the room that the others leave.
    LineList(const QStringList& headings, QWidget* parent);

protected:
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                 const QModelIndex& index) const override;

    /// Fills a row: the move with a name, and then figures.
    void fill(QTreeWidgetItem& row, const OpeningLine& line, std::string_view name,
              const QStringList& figures) const;
    /// Wide enough for its heading and for a text like this.
    void fitColumn(int column, const QString& widest);
    /// Deep lines close up, so that their moves stay in sight.
    void fitIndentation(int deepestMove);
};

} // namespace flipside
