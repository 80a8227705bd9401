#pragma once

class QDir;

namespace flipside {

class Library;

/// Adds the games and results that lie in a data folder as files, as release 1 and Save Elsewhere
/// write them. It is all or nothing, leaves the files as they are, and takes none twice.
void takeOldFiles(Library& library, const QDir& folder);

} // namespace flipside
