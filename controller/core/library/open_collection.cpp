#include "controller/core/library/open_collection.h"

namespace flipside {

void OpenCollection::beginLoading(const QString& name) {
    games_ = {};
    name_ = name;
    emit changed();
}

void OpenCollection::drop(const QString& path) {
    games_.drop(path.toStdString());
    emit changed();
}

} // namespace flipside
