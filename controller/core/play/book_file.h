#pragma once

#include "model/book/opening_book.h"

#include <QCoreApplication>

namespace flipside {

struct BookFile {
    Q_DECLARE_TR_FUNCTIONS(BookFile)

public:
    /// Throws FileError.
    static OpeningBook read(const QString& path);
};

} // namespace flipside
