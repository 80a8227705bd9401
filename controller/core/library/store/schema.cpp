#include "controller/core/library/store/schema.h"

#include <QDir>

namespace flipside {

int Schema::versionOf(Database& database) {
    const qint64 found = database.number("PRAGMA user_version").value_or(0);
    if (found > version) {
        throw FileError{tr("%1 was made by a newer version of Flipside, and is left as it is.")
                            .arg(QDir::toNativeSeparators(database.path()))};
    }
    return static_cast<int>(found);
}

void Schema::upgrade(Database& database) {
    const int found = versionOf(database);
    if (found < 1) {
        addGames(database);
    }
    if (found < 2) {
        addTraining(database);
    }
    if (found < 3) {
        database.run("CREATE TABLE repertoire (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE,"
                     " json TEXT NOT NULL)");
    }
    database.run("PRAGMA user_version = 3");
}

void Schema::addGames(Database& database) {
    // A deleted collection or game waits for Undo, and `deleted` says since when.
    database.run("CREATE TABLE collections (id INTEGER PRIMARY KEY AUTOINCREMENT,"
                 " name TEXT NOT NULL, deleted INTEGER)");
    database.run("INSERT INTO collections (id, name) VALUES (1, '')");

    // `name` is that of the game's autosave. `faults` is null until a bulk review has been through
    // it. `identity`, `summary` and `line` all follow from the record.
    database.run("CREATE TABLE games (id INTEGER PRIMARY KEY AUTOINCREMENT,"
                 " collection INTEGER NOT NULL, name TEXT, deleted INTEGER, faults TEXT,"
                 " identity INTEGER NOT NULL, summary BLOB NOT NULL, line BLOB NOT NULL)");
    database.run("CREATE INDEX games_by_identity ON games (identity)");
    database.run("CREATE UNIQUE INDEX games_by_name ON games (name) WHERE name IS NOT NULL");
    database.run("CREATE INDEX deleted_games ON games (deleted) WHERE deleted IS NOT NULL");
    database.run("CREATE TABLE records (game INTEGER PRIMARY KEY, sgf BLOB NOT NULL)");
    database.run("CREATE TABLE texts (id INTEGER PRIMARY KEY, text TEXT NOT NULL UNIQUE,"
                 " folded TEXT NOT NULL)");

    // The summaries and lines of a run of ids, joined. The lines come last, so that a search
    // without a position never reads them.
    database.run("CREATE TABLE blocks (collection INTEGER NOT NULL, block INTEGER NOT NULL,"
                 " summaries BLOB NOT NULL, lines BLOB NOT NULL)");
    database.run("CREATE UNIQUE INDEX blocks_by_collection ON blocks (collection, block)");
    database.run("CREATE INDEX blocks_by_number ON blocks (block)");

    database.run("CREATE TABLE results (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE,"
                 " json TEXT NOT NULL, time INTEGER, is_reset INTEGER NOT NULL)");
    database.run("CREATE TABLE review_queue (place INTEGER PRIMARY KEY,"
                 " game INTEGER NOT NULL UNIQUE, is_done INTEGER NOT NULL DEFAULT 0)");
    database.run("CREATE TABLE own_names (name TEXT PRIMARY KEY, folded TEXT NOT NULL)");
    database.run("CREATE TABLE taken_files (hash TEXT PRIMARY KEY) WITHOUT ROWID");
    database.run("CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL)");
}

void Schema::addTraining(Database& database) {
    // An answer's key is its id, and a card's is its position.
    database.run("CREATE TABLE answers (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE,"
                 " json TEXT NOT NULL)");
    database.run("CREATE TABLE cards (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE,"
                 " json TEXT NOT NULL)");
    database.run("CREATE TABLE card_queue (game INTEGER PRIMARY KEY, day INTEGER NOT NULL)");
}

} // namespace flipside
