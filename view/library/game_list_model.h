#pragma once

#include "model/base/side.h"
#include "model/records/collection.h"

#include <QAbstractTableModel>

#include <vector>

namespace flipside {

class Game;

/// A collection as a table. It sorts and filters pointers itself: a proxy model would make strings
/// of every cell that it compares, which takes seconds for a tournament base.
class GameListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        Number,
        Black,
        White,
        Event,
        Date,
        Pieces,
        Result,
        Kind,
        ColumnCount
    };

    using SideNamer = PerSide<QString> (*)(const Game&);

    GameListModel(const Collection& collection, SideNamer sideNames, QObject* parent)
        : QAbstractTableModel(parent), collection_(collection), sideNames_(sideNames) {}

    const Collection& collection() const { return collection_; }
    /// Shows no games until the next readNew. For a collection that is about to lose some.
    void clear();
    /// Puts the games that the collection has gained at the end, until the next sort.
    void readNew();
    /// The first row that shows a game of that file; 0 if none does.
    int rowOf(const std::string& path) const;
    bool hasOneKindOfGame() const { return !isMixed_; }
    /// Keeps the games in which every word is found.
    void setFilter(const QString& words);

    /// Keeps only the games at these places, counted from 0 as they were added; all, if there are
    /// none.
    void setSubset(std::vector<int> places);
    bool hasSubset() const { return !subset_.empty(); }

    int gameCount() const { return static_cast<int>(all_.size()); }
    int faultyCount() const { return faulty_; }
    const ListedGame& gameAt(int row) const { return *rows_[row].game; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    struct Row {
        const ListedGame* game;
        int number;
    };

    void add(const GameBatch& batch);
    bool passesFilter(const Row& row) const;
    QString textOf(const Row& row, int column) const;
    static bool isBefore(const Row& a, const Row& b, int column);

    const Collection& collection_;
    std::size_t batchesRead_ = 0;
    /// Both are in the order last sorted.
    std::vector<Row> all_;
    std::vector<Row> rows_;
    QStringList words_;
    /// In order.
    std::vector<int> subset_;
    int faulty_ = 0;
    bool isMixed_ = false;
    SideNamer sideNames_;
};

} // namespace flipside
