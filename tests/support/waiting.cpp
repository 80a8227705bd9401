#include "tests/support/waiting.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QThread>

namespace flipside::test {

using namespace std::chrono_literals;

bool waitUntil(const std::function<bool()>& condition) {
    // Only a hang reaches this limit; it measures nothing.
    const QDeadlineTimer hang(120s);
    while (!condition() && !hang.hasExpired()) {
        QThread::usleep(100);
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    return condition();
}

bool waitUntilQuiet(const std::function<bool()>& isIdle) {
    // A job posts its results before it ends, and hearing them may start another. A short one
    // can come and go between two looks, so one quiet round proves little.
    constexpr int enough = 4;
    int quietRounds = 0;
    return waitUntil([&] {
        if (quietRounds < enough) {
            const bool wasIdle = isIdle();
            QCoreApplication::processEvents();
            quietRounds = wasIdle && isIdle() ? quietRounds + 1 : 0;
        }
        return quietRounds == enough;
    });
}

} // namespace flipside::test
