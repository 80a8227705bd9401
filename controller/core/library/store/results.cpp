#include "controller/core/library/store/results.h"

#include "controller/core/library/store/library.h"

#include <QJsonDocument>

namespace flipside {

std::vector<StoredResult> resultsIn(Library& library) {
    std::vector<StoredResult> results;
    for (auto rows =
             library.database().run("SELECT key, json, time, is_reset FROM results ORDER BY id");
         rows.next();) {
        results.push_back({rows.text(0), rows.bytes(1),
                           rows.isNull(2) ? std::nullopt : std::optional(rows.number(2)),
                           rows.number(3) != 0});
    }
    return results;
}

void addResult(Library& library, const StoredResult& result) {
    if (QJsonDocument::fromJson(result.json).isObject()) {
        library.database().run(
            "INSERT INTO results (key, json, time, is_reset) VALUES (?, ?, ?, ?)"
            " ON CONFLICT DO UPDATE SET is_reset = max(is_reset, excluded.is_reset)",
            result.key, QString::fromUtf8(result.json), result.time, result.isReset);
    }
}

void resetResults(Library& library) {
    library.database().run("UPDATE results SET is_reset = 1");
}

} // namespace flipside
