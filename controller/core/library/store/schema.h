#pragma once

#include "controller/core/library/store/database.h"

namespace flipside {

class Schema {
    Q_DECLARE_TR_FUNCTIONS(Schema)

public:
    /// 2 added training, and 3 the repertoire.
    static constexpr int version = 3;

    /// 0 for an empty file. Throws FileError for a library of a later version, and leaves it be.
    static int versionOf(Database& database);
    /// Adds whatever tables the file lacks. Within a transaction.
    static void upgrade(Database& database);

private:
    static void addGames(Database& database);
    static void addTraining(Database& database);
};

} // namespace flipside
