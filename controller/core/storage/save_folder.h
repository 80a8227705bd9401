#pragma once

#include "controller/core/library/store/filing.h"
#include "controller/core/library/store/library_folder.h"

#include <QCoreApplication>
#include <QDir>
#include <QLockFile>

#include <memory>
#include <optional>
#include <vector>

namespace flipside {

/// Keeps the game of each open window in `autosave/`, where a lock says that a window has it, and
/// files it in the library once it is finished or replaced.
/// Every call blocks on the disk, and no two may overlap.
class SaveFolder {
    Q_DECLARE_TR_FUNCTIONS(SaveFolder)

public:
    struct Snapshot {
        std::shared_ptr<const GameRecord> record;
        bool isBlank = false;
        bool isFinished = false;
    };

    /// A game of the library, and what it held when it was read.
    struct Original {
        GameId id = 0;
        std::string sgf;
    };

    struct Resumed {
        /// Null if there is none.
        std::shared_ptr<const GameRecord> record;
        /// What had to be set aside.
        QStringList warnings;
    };

    SaveFolder(const QString& path, LibraryFolder library);

    /// Takes over the newest game that no window has. Any others go to My Games at the next flush.
    Resumed resume();
    /// The game so far goes to My Games at the next flush. A new one from the library stays that
    /// game.
    void beginGame(const std::optional<Original>& original);
    void update(const Snapshot& snapshot);
    /// Writes all that is waiting. Throws FileError; whatever failed is tried again next time.
    void flush();
    std::vector<UnsavedFile> unsaved() const;

private:
    struct Entry {
        /// Its name is that of the autosave.
        Filing filing;
        std::unique_ptr<QLockFile> lock;
        std::string text;
        bool isBlank = true;
        /// Whether every change goes to the library at once.
        bool isInLibrary = false;
        bool isWritten = true;
        bool isFiled = true;
    };

    QString autosavePath(const QString& name) const { return root_.filePath("autosave/" + name); }
    /// Sorts by time, and differs between windows. It holds the id of a game from the library.
    QString newName(std::optional<GameId> id = {});
    /// False only if another window has the game.
    bool claim(Entry& entry) const;
    QString setAside(const QString& name, const QString& cause) const;
    void file(Entry& entry) const;
    void writeCurrent();
    void retire(Entry& entry) const;

    QDir root_;
    LibraryFolder library_;
    qint64 lastNamed_ = 0;
    Entry current_;
    std::vector<Entry> retiring_;
};

} // namespace flipside
