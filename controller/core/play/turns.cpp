#include "controller/core/play/turns.h"

namespace flipside {

Turns::Turns(std::uint64_t seed, const ThinkingLimits& limits, const Pacing& pacing)
    : pacing_(pacing), computer_(seed, limits) {
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &Turns::releaseIfDue);
    connect(&computer_, &ComputerPlayer::failed, this, &Turns::failed);
    connect(&computer_, &ComputerPlayer::moveFound, this, [this](Move move) {
        waiting_ = move;
        emit thought();
        releaseIfDue();
    });
}

void Turns::follow(const Session& session, bool autoPass) {
    stop();
    if (session.turn() == Turn::Computer) {
        computer_.think(session);
    } else if (session.turn() == Turn::PersonMustPass && autoPass && !session.isHeld()) {
        waiting_ = Move::pass();
    } else {
        return;
    }
    const bool aroundPass = session.state().mustPass() || session.followsPass();
    pause_.start(aroundPass ? pacing_.pass : pacing_.move);
}

void Turns::stop() {
    computer_.cancel();
    pause_.stop();
    waiting_.reset();
}

void Turns::moveNow() {
    computer_.hurry();
    pause_.stop();
    releaseIfDue();
}

void Turns::releaseIfDue() {
    if (waiting_ && !pause_.isActive()) {
        emit moveReady(*std::exchange(waiting_, std::nullopt));
    }
}

} // namespace flipside
