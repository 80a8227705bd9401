#pragma once

#include "controller/core/library/store/database.h"

namespace flipside {

class Schema {
    Q_DECLARE_TR_FUNCTIONS(Schema)

public:
    static constexpr int version = 1;

    /// False for an empty file. Throws FileError for a library of a later version, and leaves it
    /// be.
    static bool isIn(Database& database);
    /// Within a transaction.
    static void create(Database& database);
};

} // namespace flipside
