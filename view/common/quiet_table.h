#pragma once

#include <QKeyEvent>
#include <QTableView>

class QTreeView;

namespace flipside {

/// Makes a table look like part of the plate that it stands on. A click on it leaves the keyboard
/// with the board.
void makeQuiet(QTableView& table);
/// The same look for a tree, which does take the keyboard.
void makeQuiet(QTreeView& tree);
/// Makes its rows as high as its font needs.
void fitRows(QTableView& table);

inline bool isChoosingKey(const QKeyEvent& event) {
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter ||
           event.key() == Qt::Key_Space;
}

} // namespace flipside
