#pragma once

#include "controller/core/library/store/library_folder.h"

namespace flipside {

struct TrainingHistory;

/// The answers and cards of training, on their way into the library.
class TrainingLog {
public:
    explicit TrainingLog(LibraryFolder library);
    ~TrainingLog();

    /// It waits for the next flush.
    void add(const TrainingHistory& news);
    std::vector<UnsavedFile> unsaved() const;

    // These throw FileError.
    void flush();
    /// With what is waiting.
    TrainingHistory read() const;
    void reset();

private:
    LibraryFolder library_;
    std::unique_ptr<TrainingHistory> waiting_;
};

} // namespace flipside
