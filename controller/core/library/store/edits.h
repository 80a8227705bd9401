#pragma once

#include "model/library/game_summary.h"

#include <QStringList>

namespace flipside {

class Library;
struct GameInfo;

/// A change to a library, within a transaction. Making it gives the edit that takes it back.
struct LibraryEdit {
    std::function<LibraryEdit(Library&)> make;
};

namespace library_edits {

LibraryEdit moveGames(std::vector<GameId> games, const QString& collection);
LibraryEdit deleteGames(const std::vector<GameId>& games);
/// The result stays as it is.
LibraryEdit setInfo(GameId game, const GameInfo& info);
LibraryEdit renameCollection(CollectionId collection, const QString& name);
LibraryEdit deleteCollection(CollectionId collection);
LibraryEdit setOwnNames(const QStringList& names);
/// Puts games at the end of the queue of the bulk review, unless it has been through them.
LibraryEdit queueForReview(std::vector<GameId> games);

} // namespace library_edits
} // namespace flipside
