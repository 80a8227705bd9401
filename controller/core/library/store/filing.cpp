#include "controller/core/library/store/filing.h"

#include "controller/core/library/store/library.h"
#include "controller/core/library/store/stored_game.h"
#include "model/library/record_merge.h"
#include "model/records/session_record.h"
#include "model/records/sgf/sgf.h"

namespace flipside {
namespace {

bool isShelved(Library& library, const StoredGame& game) {
    return !game.isDeleted &&
           library.database().number("SELECT 1 FROM collections WHERE id = ? AND deleted IS NULL",
                                     game.collection);
}

} // namespace

void Filing::file(Library& library, const GameRecord& record) {
    if (const auto named = library.gameNamed(name)) {
        id = named;
    } else if (!id && !isPlayedHere(record)) {
        // A file that is opened twice is one game. Two games played here may well be alike.
        id = library.twinOf(entryOf(record), myGames);
    }
    std::optional<StoredGame> stored = id ? library.game(*id) : std::nullopt;
    if (stored && !isShelved(library, *stored)) {
        // Only a change brings back a game that the player has deleted.
        if (writeSgf(record) == knownSgf) {
            return;
        }
        library.place(stored->id, myGames, false);
    }
    if (stored && stored->sgf != knownSgf) {
        theirs = std::make_shared<GameRecord>(stored->record);
        if (!holdsMainLineOf(record, stored->record)) {
            stored.reset();
        }
    }
    if (!stored) {
        const GameEntry entry = entryOf(record);
        *this = {name, library.add(entry, myGames, name), entry.sgf};
        return;
    }
    GameRecord whole = record;
    if (theirs) {
        whole = merged(record, *theirs);
        // Only the library edits these.
        whole.info = theirs->info;
        whole.info.result = record.info.result;
    }
    library.replace(*stored, whole);
    knownSgf = writeSgf(whole);
}

} // namespace flipside
