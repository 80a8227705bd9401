#pragma once

#include <QCoreApplication>

namespace flipside {

class StandardOutput {
    Q_DECLARE_TR_FUNCTIONS(StandardOutput)

public:
    /// However the program ends, it then says so and exits with 1 if any output was lost.
    static void checkAtExit();
    /// Ends the program at once in that way if the line cannot be written, as the rest of its work
    /// would be for nothing.
    static void printLine(const QString& line);
};

} // namespace flipside
