#pragma once

#include "model/game/session.h"

#include <QAbstractTableModel>
#include <QEvent>
#include <QTableView>

#include <vector>

namespace flipside {

/// The line on the board, a column a side. Under a move stand the others that were tried there.
class MoveListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void read(const Session& session, const PerSide<QString>& sideNames);

    std::optional<NodeId> nodeAt(const QModelIndex& index) const;
    QModelIndex indexOf(NodeId node) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    struct Entry {
        NodeId node = GameTree::root;
        Move move;
        int number = 0;
        bool isVariation = false;
        bool isAhead = false;
        QString note;
    };
    using Row = PerSide<std::optional<Entry>>;

    const std::optional<Entry>& entryAt(const QModelIndex& index) const;
    static QString textOf(const Entry& entry);

    std::vector<Row> rows_;
    PerSide<QString> sideNames_;
};

class MoveList : public QTableView {
    Q_OBJECT

public:
    explicit MoveList(QWidget* parent = nullptr);

    void read(const Session& session, const PerSide<QString>& sideNames);
    const MoveListModel& moves() const { return *model_; }

signals:
    void nodeChosen(flipside::NodeId node);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    /// The mark shows the position on the board, so a press alone never moves it.
    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& index,
                                                         const QEvent* event) const override {
        const bool isMouse = event && event->isPointerEvent();
        return isMouse || !index.isValid() ? QItemSelectionModel::NoUpdate
                                           : QTableView::selectionCommand(index, event);
    }
    void setSelection(const QRect& /*rect*/,
                      QItemSelectionModel::SelectionFlags /*command*/) override {}
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void choose(const QModelIndex& index);

    MoveListModel* model_ = new MoveListModel(this);
};

} // namespace flipside
