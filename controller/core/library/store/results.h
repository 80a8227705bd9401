#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace flipside {

class Library;

/// The result of a game against the computer, as a library keeps it.
struct StoredResult {
    /// A result with a key that is known already is not added again.
    QString key;
    /// A line of results.jsonl, version 1.
    QByteArray json;
    /// In Unix seconds. Release 1 noted none.
    std::optional<qint64> time;
    /// Whether the statistics have been reset since.
    bool isReset = false;
};

/// Oldest first.
std::vector<StoredResult> resultsIn(Library& library);

// These two must be within a transaction.
/// Anything but a JSON object is passed over.
void addResult(Library& library, const StoredResult& result);
void resetResults(Library& library);

} // namespace flipside
