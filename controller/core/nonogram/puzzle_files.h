#pragma once

#include "controller/core/storage/files.h"
#include "model/nonogram/non_format.h"

namespace flipside {

/// Puzzles in files, and what to say when something is wrong with them.
class PuzzleFiles {
    Q_DECLARE_TR_FUNCTIONS(PuzzleFiles)

public:
    /// These throw FileError.
    static Puzzle read(const QString& path, const std::string& charset = {});
    static Puzzle readText(const QString& name, std::string_view bytes);

private:
    static QString cause(const PuzzleProblem& problem);
};

} // namespace flipside
