#pragma once

#include "model/library/game_summary.h"

#include <QString>

#include <memory>

namespace flipside {

class Library;

/// Keeps one game that is on a board in the library, where others may change it meanwhile: another
/// window, a bulk review, an edit of its names. What they add is kept. If they have played it on
/// differently, the two versions become two games.
struct Filing {
    /// Of its autosave. A game that has been filed is found again by this.
    QString name;
    /// The game that it was opened from.
    std::optional<GameId> id;
    /// What the library held of it when we last looked.
    std::string knownSgf;
    /// What others have made of it.
    std::shared_ptr<const GameRecord> theirs;

    /// After a failure, the filing must be taken up again as it was before.
    void file(Library& library, const GameRecord& record);
};

} // namespace flipside
