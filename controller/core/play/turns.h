#pragma once

#include "controller/core/play/computer_player.h"

#include <QTimer>

#include <chrono>

namespace flipside {

/// The least time before a move that no person makes, so that people can follow the game.
struct Pacing {
    std::chrono::milliseconds move{650};
    /// Before a pass and after it, to leave time for reading.
    std::chrono::milliseconds pass{1300};
};

/// Makes the moves that need no person: the computer's, and automatic passes.
class Turns : public QObject {
    Q_OBJECT

public:
    Turns(std::uint64_t seed, const ThinkingLimits& limits, const Pacing& pacing);

    /// Drops whatever was on its way, and starts on what the game is now waiting for.
    void follow(const Session& session, bool autoPass);
    void stop();
    void moveNow();

    bool isIdle() const { return computer_.isIdle(); }

signals:
    /// The computer has its move, though it may hold it back for a moment.
    void thought();
    void moveReady(flipside::Move move);
    void failed(const QString& reason);

private:
    void releaseIfDue();

    Pacing pacing_;
    ComputerPlayer computer_;
    QTimer pause_;
    std::optional<Move> waiting_;
};

} // namespace flipside
