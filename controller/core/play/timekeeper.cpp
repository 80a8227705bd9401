#include "controller/core/play/timekeeper.h"

namespace flipside {

Timekeeper::Timekeeper(Session& session) : session_(session) {
    tick_.setSingleShot(true);
    tick_.setTimerType(Qt::PreciseTimer);
    connect(&tick_, &QTimer::timeout, this, &Timekeeper::ticked);
}

void Timekeeper::start() {
    if (session_.isClockRunning()) {
        elapsed_.start();
        const Duration left = *session_.timeLeft(session_.state().sideToMove());
        tick_.start(left % std::chrono::seconds(1) + Duration(1));
    }
}

bool Timekeeper::stop() {
    if (!elapsed_.isValid()) {
        return true;
    }
    tick_.stop();
    session_.spend(Duration(elapsed_.elapsed()));
    elapsed_.invalidate();
    return !session_.forfeit();
}

} // namespace flipside
