#pragma once

#include "model/session/session.h"

#include <QObject>
#include <QTimer>

#include <functional>

namespace flipside {

/// Reads a clock that never goes back.
using TimeSource = std::function<Duration()>;
Duration steadyTime();

/// Charges time to a game's clock, and wakes only when the second on it changes.
class Timekeeper : public QObject {
    Q_OBJECT

public:
    Timekeeper(Session& session, TimeSource now);

    /// Does nothing unless the game's clock should be running.
    void start();
    /// Charges the side to move with the time since the start. False if that has lost the game.
    bool stop();

signals:
    void ticked();

private:
    Session& session_;
    TimeSource now_;
    std::optional<Duration> started_;
    QTimer tick_;
};

} // namespace flipside
