#pragma once

#include "controller/core/storage/files.h"

#include <QCoreApplication>
#include <QDir>
#include <QLockFile>

#include <memory>
#include <optional>
#include <vector>

namespace flipside {

struct GameRecord;

/// Where games are kept: `autosave/` has one for each open window, and `games/` is My Games.
/// A game keeps one file name in both, and a lock beside its autosave says that a window has it.
/// Every call blocks on the disk, and no two may overlap.
class SaveFolder {
    Q_DECLARE_TR_FUNCTIONS(SaveFolder)

public:
    struct Snapshot {
        std::shared_ptr<const GameRecord> record;
        bool isBlank = false;
        bool isFinished = false;
    };

    /// A file of My Games, and what it held when it was read.
    struct Original {
        QString path;
        std::shared_ptr<const GameRecord> record;
    };

    struct Resumed {
        /// Null if there is none.
        std::shared_ptr<const GameRecord> record;
        /// What had to be set aside.
        QStringList warnings;
    };

    explicit SaveFolder(const QString& path);

    QString myGamesPath() const { return root_.filePath("games"); }

    /// Takes over the newest game that no window has. Any others go to My Games at the next flush.
    Resumed resume();
    /// The game so far goes to My Games at the next flush. If the new one came from there and
    /// nobody has touched its file since, it goes on in that file.
    void beginGame(const std::optional<Original>& original);
    void update(const Snapshot& snapshot);
    /// Writes all that is waiting. Throws FileError; whatever failed is tried again next time.
    void flush();
    std::vector<UnsavedFile> unsaved() const;
    /// Deletes a file of My Games, unless a window would write it again. Throws FileError.
    void remove(const QString& path) const;

private:
    struct Entry {
        QString name;
        std::unique_ptr<QLockFile> lock;
        std::string text;
        bool isBlank = true;
        bool isInMyGames = false;
        bool isWritten = true;
    };

    QString autosavePath(const QString& name) const { return root_.filePath("autosave/" + name); }
    /// Sorts by time, and differs between windows.
    QString newName();
    /// False only if another window has the game.
    bool claim(Entry& entry) const;
    bool holdsStill(const Original& original) const;
    QString setAside(const QString& name, const QString& cause) const;
    void write(const QString& folder, const Entry& entry) const;
    void writeCurrent();
    void retire(const Entry& entry) const;

    QDir root_;
    qint64 lastNamed_ = 0;
    Entry current_;
    std::vector<Entry> retiring_;
};

} // namespace flipside
