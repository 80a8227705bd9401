#pragma once

#include "controller/core/engines/outside_player.h"

namespace flipside {

/// An engine that speaks the NBoard protocol. It is told a depth and a clock.
class NboardPlayer final : public OutsidePlayer {
public:
    using OutsidePlayer::OutsidePlayer;

private:
    void greet(const Game& game) override;
    /// Only `set game` can put a clock right.
    bool needsSetUp(const Request& request) const override {
        return request.clock || request.limits.time;
    }
    std::size_t setUp(const Request& request) override;
    void sendMove(Side mover, Move move) override;
    void askForMove(const Request& request) override;
    bool playsItsOwnMove() const override { return false; }

    int pings_ = 0;
};

} // namespace flipside
