#pragma once

#include "controller/core/storage/files.h"
#include "model/records/formats.h"

namespace flipside {

/// Games in files, and what to say when something is wrong with them.
class GameFiles {
    Q_DECLARE_TR_FUNCTIONS(GameFiles)

public:
    /// Throws FileError if something is wrong with the file as a whole; games may have come first.
    static void read(const QString& path, const Game& assumed, const ProgressSink& sink);
    /// The same for a file whose bytes have been read.
    static void read(const QString& path, std::string_view bytes, ReadOptions options,
                     const ProgressSink& sink);
    /// The same for text that is in no file, which messages call `name`.
    static void readText(const QString& name, std::string_view bytes, ReadOptions options,
                         const ProgressSink& sink);

    /// Names the source, the game (counted from 1), the line, the move and the cause.
    static QString describe(const QString& source, int gameNumber, const Problem& problem);
    /// "move 2, d4: that square is taken".
    static QString describe(const Problem& problem);

    /// A sentence or two about a file that has just been named.
    static QString explain(const TextDoubt& doubt);
    /// Empty for text that is merely taken for Latin-1, which it usually is.
    static QString warningOf(const QString& source, const TextDoubt& doubt);

    /// Null unless the path ends like a format that can be written.
    static const WrittenFormat* formatFor(const QString& path);
    /// ".sgf, .ggf" and so on.
    static QString writtenEndings();

private:
    static QString cause(const Problem& problem);
};

} // namespace flipside
