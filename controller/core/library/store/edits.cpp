#include "controller/core/library/store/edits.h"

#include "controller/core/library/store/library.h"
#include "controller/core/library/store/stored_game.h"
#include "model/records/session_record.h"

namespace flipside::library_edits {
namespace {

struct Placement {
    GameId game = 0;
    /// Empty to leave it where it is.
    std::optional<CollectionId> collection;
    bool isDeleted = false;
};

LibraryEdit place(std::vector<Placement> placements) {
    return {[placements = std::move(placements)](Library& library) {
        std::vector<Placement> before;
        for (const Placement& placement : placements) {
            if (auto row = library.database().run(
                    "SELECT collection, deleted FROM games WHERE id = ?", placement.game);
                row.next()) {
                before.push_back({placement.game, row.number(0), !row.isNull(1)});
            } else {
                continue;
            }
            library.place(placement.game, placement.collection.value_or(*before.back().collection),
                          placement.isDeleted);
        }
        return place(std::move(before));
    }};
}

LibraryEdit placeAll(const std::vector<GameId>& games, std::optional<CollectionId> collection,
                     bool isDeleted) {
    std::vector<Placement> placements(games.size());
    std::ranges::transform(games, placements.begin(),
                           [&](GameId game) { return Placement{game, collection, isDeleted}; });
    return place(std::move(placements));
}

LibraryEdit setDeleted(CollectionId collection, bool isDeleted) {
    return {[=](Library& library) {
        library.database().run(
            "UPDATE collections SET deleted = iif(?, unixepoch(), NULL) WHERE id = ? AND id != ?",
            isDeleted, collection, myGames);
        return setDeleted(collection, !isDeleted);
    }};
}

LibraryEdit takeOffQueue(std::vector<GameId> games) {
    return {[games = std::move(games)](Library& library) {
        for (const GameId game : games) {
            library.database().run("DELETE FROM review_queue WHERE game = ?", game);
        }
        return queueForReview(games);
    }};
}

} // namespace

LibraryEdit moveGames(std::vector<GameId> games, const QString& collection) {
    return {[games = std::move(games), collection](Library& library) {
        return placeAll(games, library.findOrAddCollection(collection), false).make(library);
    }};
}

LibraryEdit deleteGames(const std::vector<GameId>& games) {
    return placeAll(games, std::nullopt, true);
}

LibraryEdit setInfo(GameId game, const GameInfo& info) {
    return {[=](Library& library) {
        const auto stored = library.game(game);
        if (!stored) {
            return setInfo(game, info);
        }
        GameRecord record = stored->record;
        record.info = info;
        record.info.result = stored->record.info.result;
        if (info.players != stored->record.info.players) {
            fixNames(record);
        }
        library.replace(*stored, record);
        return setInfo(game, stored->record.info);
    }};
}

LibraryEdit renameCollection(CollectionId collection, const QString& name) {
    return {[=](Library& library) {
        if (library.findCollection(name).value_or(collection) != collection) {
            throw FileError{Library::tr("There is a collection called “%1” already.").arg(name)};
        }
        QString before;
        if (auto row =
                library.database().run("SELECT name FROM collections WHERE id = ?", collection);
            row.next()) {
            before = row.text(0);
        }
        library.database().run("UPDATE collections SET name = ? WHERE id = ?", name.simplified(),
                               collection);
        return renameCollection(collection, before);
    }};
}

LibraryEdit deleteCollection(CollectionId collection) {
    return setDeleted(collection, true);
}

LibraryEdit setOwnNames(const QStringList& names) {
    return {[=](Library& library) {
        LibraryEdit back = setOwnNames(library.ownNames());
        library.setOwnNames(names);
        return back;
    }};
}

LibraryEdit queueForReview(std::vector<GameId> games) {
    return {[games = std::move(games)](Library& library) {
        std::vector<GameId> queued;
        for (const GameId game : games) {
            if (library.database().number(
                    "INSERT OR IGNORE INTO review_queue (game) SELECT id FROM games"
                    " WHERE id = ? AND faults IS NULL RETURNING game",
                    game)) {
                queued.push_back(game);
            }
        }
        return takeOffQueue(std::move(queued));
    }};
}

} // namespace flipside::library_edits
