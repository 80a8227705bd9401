#pragma once

#include "controller/core/library/store/library_folder.h"

#include <QDateTime>

#include <stop_token>

namespace flipside {

/// Whole copies of a library: the latest of each of the last three days on which it was used.
class Backups {
    Q_DECLARE_TR_FUNCTIONS(Backups)

public:
    explicit Backups(const LibraryFolder& folder) : folder_(folder.filePath("backups")) {}

    /// Whether there is none of today.
    bool isDue() const;
    /// An empty library gets none. Copying reads every page, so it also finds damage.
    void make(Library& library) const;

    /// For a library that is new, although there are backups: the old one is lost.
    void offerLatest(Library& library) const;
    /// When the backup was made that the player has yet to take or decline.
    std::optional<QDateTime> offered(Library& library) const;
    /// Adds all of it that the library lacks, so nothing that has come since is lost. After a stop
    /// the offer stands. Returns the number of games.
    int restore(Library& library, const std::function<void(double)>& progress,
                const std::stop_token& stop = {}) const;
    static void endOffer(Library& library);

private:
    /// The latest first.
    QStringList names() const;
    static QDateTime timeOf(const QString& name);

    QDir folder_;
};

} // namespace flipside
