#include "controller/core/play/timekeeper.h"

#include <utility>

namespace flipside {

Duration steadyTime() {
    return std::chrono::duration_cast<Duration>(
        std::chrono::steady_clock::now().time_since_epoch());
}

Timekeeper::Timekeeper(Session& session, TimeSource now) : session_(session), now_(std::move(now)) {
    tick_.setSingleShot(true);
    tick_.setTimerType(Qt::PreciseTimer);
    connect(&tick_, &QTimer::timeout, this, &Timekeeper::ticked);
}

void Timekeeper::start() {
    if (session_.isClockRunning()) {
        started_ = now_();
        const Duration left = *session_.timeLeft(session_.state().sideToMove());
        tick_.start(left % std::chrono::seconds(1) + Duration(1));
    }
}

bool Timekeeper::stop() {
    if (!started_) {
        return true;
    }
    tick_.stop();
    session_.spend(now_() - *std::exchange(started_, std::nullopt));
    return !session_.forfeit();
}

} // namespace flipside
