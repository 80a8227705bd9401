#pragma once

#include "controller/core/nonogram/puzzle_work.h"
#include "controller/core/storage/files.h"

#include <QDir>

#include <map>
#include <utility>

namespace flipside {

/// Keeps a file for each puzzle that was begun and each drawing. It never writes over what another
/// window has done: work that both have changed goes on as a copy. Every call blocks on the disk,
/// and no two may overlap.
class PuzzleFolder {
    Q_DECLARE_TR_FUNCTIONS(PuzzleFolder)

public:
    explicit PuzzleFolder(const QString& dataPath) : root_(dataPath) {}

    /// It waits for the next flush.
    void update(const PuzzleWork& work) { waiting_.insert_or_assign(work.key, work); }
    /// Writes all that is waiting. Throws FileError; whatever failed is tried again next time.
    void flush();
    std::vector<UnsavedFile> unsaved() const;
    /// Throws FileError.
    void remove(const QString& key);

    /// To work on. Empty if there is nothing under that key. Its history is sound.
    std::optional<PuzzleWork> open(const QString& key);
    /// The latest first.
    std::vector<PuzzleWork> list();

    /// What the player should be told, since the last call.
    QStringList takeNotices() { return std::exchange(notices_, {}); }

private:
    /// Where one key's work is written, and what this window last saw in that file.
    struct Origin {
        QString key;
        std::string bytes;
    };

    static QString nameOf(const QString& key) { return "puzzles/" + key + ".json"; }
    QString pathOf(const QString& key) const { return root_.filePath(nameOf(key)); }
    /// Empty if there is no such file. Throws FileError.
    std::string bytesOf(const QString& key) const;
    std::optional<PuzzleWork> read(const QString& key, bool isOpening);
    void setAside(const QString& key, const QString& cause);
    void write(PuzzleWork work);

    QDir root_;
    std::map<QString, PuzzleWork> waiting_;
    std::map<QString, Origin> origins_;
    QStringList notices_;
};

} // namespace flipside
