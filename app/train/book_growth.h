#pragma once

#include <QString>

namespace flipside {

/// Grows the book in a file until it has so many positions, or begins one that is searched to
/// `depth`. The file is written after every round. Throws FileError.
void growBook(const QString& path, int positions, int depth, int threads);

} // namespace flipside
