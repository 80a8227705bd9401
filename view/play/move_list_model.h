#pragma once

#include "model/session/session.h"
#include "model/study/verdict.h"

#include <QAbstractTableModel>

#include <functional>
#include <vector>

namespace flipside {

/// The line on the board, a column a side. Under a move stand the others that were tried there.
class MoveListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    struct Entry {
        NodeId node = GameTree::root;
        Move move;
        int number = 0;
        bool isVariation = false;
        bool isAhead = false;
        QString note;
        bool hasComment = false;
        std::optional<Verdict> verdict;
        /// Set where the verdict is worse than good.
        std::optional<Move> better;
    };

    /// Puts an appraised move's verdict into words.
    using Explain = std::function<QString(NodeId)>;

    using QAbstractTableModel::QAbstractTableModel;

    void read(const Session& session, const PerSide<QString>& sideNames);
    void explainWith(Explain explain) { explain_ = std::move(explain); }

    /// Null where a cell is blank.
    const Entry* entryAt(const QModelIndex& index) const;
    std::optional<NodeId> nodeAt(const QModelIndex& index) const;
    QModelIndex indexOf(NodeId node) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    using Row = PerSide<std::optional<Entry>>;

    static Entry entryOnLine(const Session& session, NodeId id, bool isAhead);
    static QString textOf(const Entry& entry);

    std::vector<Row> rows_;
    PerSide<QString> sideNames_;
    Explain explain_;
};

} // namespace flipside
