#include "view/library/game_table.h"

#include <QAction>
#include <QHeaderView>

#include <numeric>

namespace flipside {

using Column = GameListModel::Column;

GameTable::GameTable(GameListModel* games, QWidget* parent) : QTableView(parent), games_(games) {
    setModel(games);
    setAccessibleName(tr("Games"));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
    setSortingEnabled(true);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 3 / 2);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    horizontalHeader()->setResizeContentsPrecision(40);
    for (int column = 0; column < Column::ColumnCount; ++column) {
        addSortAction(column);
    }
}

void GameTable::addSortAction(int column) {
    auto* action = new QAction(
        tr("Sort by %1").arg(model()->headerData(column, Qt::Horizontal).toString()), this);
    action->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + column));
    action->setShortcutVisibleInContextMenu(true);
    connect(action, &QAction::triggered, this, [this, column] {
        const bool reverses = horizontalHeader()->sortIndicatorSection() == column &&
                              horizontalHeader()->sortIndicatorOrder() == Qt::AscendingOrder;
        sortByColumn(column, reverses ? Qt::DescendingOrder : Qt::AscendingOrder);
    });
    addAction(action);
}

void GameTable::sortAgain() {
    model()->sort(horizontalHeader()->sortIndicatorSection(),
                  horizontalHeader()->sortIndicatorOrder());
}

void GameTable::fitColumns() {
    const int digit = fontMetrics().horizontalAdvance('0');
    std::array<int, Column::ColumnCount> widths{};
    for (int column = 0; column < Column::ColumnCount; ++column) {
        showColumn(column);
        widths[column] = std::min(std::max(sizeHintForColumn(column) + digit,
                                           horizontalHeader()->sectionSizeHint(column)),
                                  19 * digit);
    }
    widths[Column::Number] =
        std::max(horizontalHeader()->sectionSizeHint(Column::Number),
                 (static_cast<int>(QString::number(games_->gameCount()).size()) + 4) * digit);
    const auto spare = [&] {
        return viewport()->width() - std::reduce(widths.begin(), widths.end());
    };
    // What is hidden is still told beside the table.
    const Column leastTelling = games_->hasOneKindOfGame() ? Column::Kind : Column::Event;
    for (const Column column :
         {leastTelling, Column::Event, Column::Date, Column::Result, Column::Kind}) {
        widths[column] = spare() < 0 ? 0 : widths[column];
    }
    const int share = spare() / 2;
    for (int column = 0; column < Column::ColumnCount; ++column) {
        const bool isName = column == Column::Black || column == Column::White;
        setColumnWidth(column, widths[column] + (isName ? share : 0));
        setColumnHidden(column, widths[column] == 0);
    }
}

void GameTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
}

} // namespace flipside
