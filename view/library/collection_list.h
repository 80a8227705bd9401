#pragma once

#include "model/library/library_row.h"

#include <QListWidget>

namespace flipside {

/// The collections of a library, each with its number of games.
class CollectionList : public QListWidget {
    Q_OBJECT

public:
    using Namer = QString (*)(const CollectionInfo&);

    explicit CollectionList(QWidget* parent);

    void showCollections(const std::vector<CollectionInfo>& collections, Namer nameOf,
                         CollectionId chosen);

signals:
    void chosen(flipside::CollectionId collection);

private:
    std::vector<CollectionInfo> collections_;
};

} // namespace flipside
