#pragma once

#include "model/base/charsets.h"
#include "model/records/wthor/wthor.h"

#include <span>

namespace flipside {

struct ReadOptions {
    /// The game of a transcript that does not name one.
    const Game* assumedGame = &defaultGame();
    WthorNames names;
    /// Empty to go by what the file says.
    std::string charset;
    /// Hears, before the first game, if the text may have been misread.
    std::function<void(const TextDoubt&)> onDoubt;
};

/// Takes a game and the share of the file that has been read. Returns false to stop the reading.
using ProgressSink = std::function<bool(ReadGame&&, double progress)>;

/// Reads every game in a file of any format, which it tells by the content. A game with a fault is
/// handed on with the rest. Returns what is wrong with the file as a whole, if anything.
std::optional<Problem> readGames(std::string_view bytes, const ReadOptions& options,
                                 const ProgressSink& sink);

struct WrittenFormat {
    std::string_view ending;
    /// The texts of several games may simply be joined.
    std::string (*write)(const GameRecord&);
    bool keepsVariations = false;

    bool wouldLoseMovesOrNotes(const GameRecord& record) const;
};

/// Flipside's own comes first.
std::span<const WrittenFormat> writtenFormats();
/// Null if no format has that ending, which is given without its dot.
const WrittenFormat* findWrittenFormat(std::string_view ending);

} // namespace flipside
