#pragma once

#include "controller/core/library/import.h"
#include "controller/core/library/store/library_folder.h"
#include "controller/core/library/store/search.h"
#include "controller/core/library/store/stored_game.h"
#include "tests/support/games.h"

namespace flipside::test {

inline QByteArray pgnOf(const QByteArray& black, const QByteArray& white, const QByteArray& moves,
                        const QByteArray& moreTags = {}) {
    return "[Black \"" + black + "\"]\n[White \"" + white + "\"]\n" + moreTags + '\n' + moves +
           "\n\n";
}

/// Distinct games of a few moves, between the same few players.
inline QByteArray manyGames(int count, const QByteArray& moves = "f5 d6 c3") {
    QByteArray text;
    for (int game = 0; game < count; ++game) {
        text += pgnOf("Player " + QByteArray::number(game % 100),
                      "Rival " + QByteArray::number(game / 100), moves);
    }
    return text;
}

inline ImportReport importText(const LibraryFolder& folder, const QByteArray& text,
                               const QString& collection = "My Games") {
    return folder.use([&](Library& library) {
        return importGames(library, {.name = "text", .text = text}, collection,
                           [](const ImportReport&) {});
    });
}

/// Even if the collection has its twin.
inline StoredGame addGame(const LibraryFolder& folder, const QByteArray& sgf,
                          const QString& collection = "My Games") {
    return folder.use([&](Library& library) {
        GameId id = 0;
        library.transact([&] {
            id = library.add(entryOf(recordIn(sgf.toStdString())),
                             library.findOrAddCollection(collection));
        });
        return library.game(id).value();
    });
}

inline std::vector<StoredGame> gamesIn(const LibraryFolder& folder, const GameFilter& filter = {},
                                       const GameOrder& order = {}) {
    return folder.use([&](Library& library) {
        std::vector<StoredGame> games;
        for (const GameId id : findGames(library, filter, order)) {
            games.push_back(library.game(id).value());
        }
        return games;
    });
}

/// Their main lines.
inline QStringList linesIn(const LibraryFolder& folder, const GameFilter& filter = {}) {
    QStringList lines;
    for (const StoredGame& game : gamesIn(folder, filter)) {
        lines << namesOf(game.record.mainLine());
    }
    return lines;
}

/// "My Games 2, club 40".
inline QString collectionsIn(const LibraryFolder& folder) {
    QStringList parts;
    for (const CollectionInfo& collection : folder.use(std::mem_fn(&Library::collections))) {
        parts << Library::nameOf(collection) + ' ' + QString::number(collection.games);
    }
    return parts.join(", ");
}

} // namespace flipside::test
