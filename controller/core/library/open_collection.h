#pragma once

#include "model/records/collection.h"

#include <QObject>

namespace flipside {

/// The collection that was opened last. The game list and the explorer both show it.
class OpenCollection : public QObject {
    Q_OBJECT

public:
    const Collection& games() const { return games_; }
    const QString& name() const { return name_; }

    /// Forgets the games so far.
    void beginLoading(const QString& name);
    void add(const GameBatch& batch) { games_.add(batch); }
    void finishLoading() { emit changed(); }
    /// Takes out the games of one file.
    void drop(const QString& path);

signals:
    /// Not for each batch that is added, but once when the loading ends.
    void changed();

private:
    Collection games_;
    QString name_;
};

} // namespace flipside
