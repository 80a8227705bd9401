#pragma once

#include "controller/core/engines/engine_process.h"

#include <QCoreApplication>

namespace flipside {

/// What the protocols share: keeping the engine's board in step with the game, and checking its
/// moves. Cancelling ends an engine that is thinking, as neither protocol has a sure way to stop
/// it.
class OutsidePlayer : public Player {
    Q_DECLARE_TR_FUNCTIONS(OutsidePlayer)

public:
    explicit OutsidePlayer(const EngineCommand& command);

    void think(const Request& asked) final;
    void cancel() final;
    bool isIdle() const final { return !engine_.isBusy(); }

protected:
    /// Why the protocol cannot say this position; empty if it can.
    virtual QString obstacle(const Request& /*request*/) const { return {}; }
    /// For an engine that has just been started, or is to play another game than before.
    virtual void greet(const Game& game) = 0;
    /// Whether the engine must be set up afresh although its board is right.
    virtual bool needsSetUp(const Request& /*request*/) const { return false; }
    /// Returns how many of the request's moves that has put on the engine's board.
    virtual std::size_t setUp(const Request& request) = 0;
    virtual void sendMove(Side mover, Move move) = 0;
    /// The answer goes to takeMove.
    virtual void askForMove(const Request& request) = 0;
    /// Whether the engine plays the move that it gives, without being sent it.
    virtual bool playsItsOwnMove() const = 0;

    EngineProcess& engine() { return engine_; }
    /// The move at the start of an answer. Anything but a legal one forfeits.
    void takeMove(const QString& answer);

private:
    /// With the engine's own limits. Of a time and a clock, only the tighter is left.
    Request withOwnLimits(Request request) const;
    void report(std::function<void()> emitSignal);

    EngineCommand command_;
    EngineProcess engine_;
    /// The last one. Its moves are those on the engine's board.
    Request request_;
    /// Signals wait for the event loop, so that whoever hears one may even destroy the player.
    QTimer reporting_;
    std::function<void()> report_;
};

} // namespace flipside
