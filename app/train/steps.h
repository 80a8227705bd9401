#pragma once

#include <QString>

#include <functional>
#include <string>
#include <vector>

namespace flipside {

/// Writes one file, whole or not at all, and is skipped if that is there: so a run can be stopped
/// and resumed, and several can share a folder.
struct Step {
    QString path;
    std::function<std::string()> make;
};

/// Makes the files that nobody else is making, and waits for the rest. Throws FileError.
void finish(const std::vector<Step>& steps);

} // namespace flipside
