#include "controller/core/library/export.h"

#include "controller/core/library/game_files.h"
#include "controller/core/library/store/search.h"
#include "controller/core/library/store/stored_game.h"

#include <QDateTime>
#include <QDir>

namespace flipside {

void exportGames(Library& library, std::span<const GameId> games, const QString& path,
                 const std::stop_token& stop) {
    const WrittenFormat* format = GameFiles::formatFor(path);
    if (!format) {
        throw FileError{Library::tr("%1 was not saved: its name must end in one of %2.")
                            .arg(Files::nameOf(path), GameFiles::writtenEndings())};
    }
    std::string bytes;
    for (const GameId id : games) {
        if (stop.stop_requested()) {
            return;
        }
        if (const auto game = library.game(id)) {
            bytes += format->write(game->record);
        }
    }
    Files::write(path, bytes);
}

QString exportCollections(Library& library, const QString& folder, const std::stop_token& stop) {
    const QDir place(QDir(folder).filePath(
        QDateTime::currentDateTime().toString("'flipside-library-'yyyyMMdd-HHmmss")));
    Files::makeFolder(place.path());
    for (const CollectionInfo& collection : library.collections()) {
        // The id keeps apart names that differ only in what a file name cannot hold.
        const QString name =
            QString("%1 %2.sgf")
                .arg(QString::number(collection.id), Files::safeName(Library::nameOf(collection)));
        if (collection.games > 0) {
            exportGames(library, findGames(library, {.collection = collection.id}),
                        place.filePath(name), stop);
        }
    }
    return place.path();
}

} // namespace flipside
