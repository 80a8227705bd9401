#pragma once

#include "controller/core/library/store/library_folder.h"
#include "controller/core/library/store/results.h"
#include "model/session/statistics.h"

#include <QJsonObject>

namespace flipside {

/// The results of games against the computer, which the library keeps as JSON.
class ResultLog {
public:
    static constexpr int formatVersion = 1;

    explicit ResultLog(LibraryFolder library) : library_(std::move(library)) {}

    /// It waits for the next flush.
    void add(const GameResult& result);
    std::vector<UnsavedFile> unsaved() const;

    // These throw FileError.
    void flush();
    /// Those that count, with the ones that are waiting; oldest first.
    std::vector<QJsonObject> results() const;
    Statistics read() const;
    /// The results so far are kept, and no longer count.
    void startAfresh();

private:
    LibraryFolder library_;
    std::vector<StoredResult> waiting_;
};

} // namespace flipside
