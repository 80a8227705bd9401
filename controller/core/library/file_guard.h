#pragma once

#include "model/records/game_record.h"

#include <QCoreApplication>

namespace flipside {

struct WrittenFormat;

/// The one rule for writing over a file of games: a file that was read or saved is replaced only if
/// it has not changed since, and nothing in it would be lost.
class FileGuard {
    Q_DECLARE_TR_FUNCTIONS(FileGuard)

public:
    /// The file that was read.
    struct Origin {
        /// Empty if there is none, and "-" for standard input.
        QString path;
        std::size_t fingerprint = 0;
        std::string charset;
        /// For a game that may be edited, such as by a new review: what that replaces is no loss.
        std::optional<GameRecord> unedited;
        /// Then any file of several games may be the one that it was imported from.
        bool isLibrary = false;
    };

    static std::size_t fingerprintOf(std::string_view bytes);

    FileGuard() = default;
    explicit FileGuard(Origin origin);

    const Origin& origin() const { return origin_; }
    /// Also by another name, or through a link.
    bool isOrigin(const QString& path) const;

    /// Any other file is simply replaced. Throws FileError, which says why a file was left as it
    /// was. For one thread at a time.
    void write(const QString& path, const WrittenFormat& format, std::string_view bytes);

private:
    /// Empty if the file may be replaced.
    QString objection(const QString& path, const WrittenFormat& format,
                      std::string_view bytes) const;
    QString lossIn(std::string_view held, std::string_view kept) const;

    Origin origin_;
    /// The paths and fingerprints of the files written, the latest first.
    std::vector<std::pair<QString, std::size_t>> written_;
};

} // namespace flipside
