#pragma once

#include <QString>

namespace flipside {

/// The file that a game was read from, or last saved to.
struct SourceFile {
    /// Empty if Save must ask.
    QString path;
};

} // namespace flipside
