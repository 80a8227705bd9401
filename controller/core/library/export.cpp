#include "controller/core/library/export.h"

#include "controller/core/library/game_files.h"

namespace flipside {

void exportGames(Library& library, std::span<const GameId> games, const QString& path, const std::stop_token& stop) {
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

} // namespace flipside
