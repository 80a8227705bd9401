#pragma once

#include "view/library/game_list_model.h"

#include <QTableView>

namespace flipside {

/// Shows as many columns of a list of games as there is room for, and sorts by mouse or by key.
class GameTable : public QTableView {
    Q_OBJECT

public:
    GameTable(GameListModel* games, QWidget* parent);

    void fitColumns();
    /// In the order last asked for.
    void sortAgain();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addSortAction(int column);

    const GameListModel* games_;
};

} // namespace flipside
