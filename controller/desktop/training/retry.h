#pragma once

#include <QCoreApplication>

namespace flipside {

class DrillRun;
struct Shell;

/// Offers the mistakes of a reviewed game as drills.
class Retry {
    Q_DECLARE_TR_FUNCTIONS(Retry)

public:
    static void install(Shell& shell);

private:
    static void begin(Shell& shell);
    static QString question(const DrillRun& run);
};

} // namespace flipside
