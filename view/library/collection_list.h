#pragma once

#include "model/library/library_row.h"

#include <QListWidget>

class QComboBox;

namespace flipside {

/// The collections of a library, each with its number of games.
class CollectionList : public QListWidget {
    Q_OBJECT

public:
    using Namer = QString (*)(const CollectionInfo&);

    explicit CollectionList(QWidget* parent);

    void showCollections(const std::vector<CollectionInfo>& collections, Namer nameOf,
                         CollectionId chosen);
    /// Makes a box offer the same choice.
    void mirrorIn(QComboBox& box);

signals:
    void chosen(flipside::CollectionId collection);

private:
    std::vector<CollectionInfo> collections_;
    QComboBox* box_ = nullptr;
};

} // namespace flipside
