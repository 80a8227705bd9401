#pragma once

#include <QString>

#include <memory>

namespace flipside {

class FileGuard;

/// The file that a game was read from, or last saved to.
struct SourceFile {
    /// Empty if Save must ask.
    QString path;
    /// Null until the game has been read from a file or saved.
    std::shared_ptr<FileGuard> guard;
};

} // namespace flipside
