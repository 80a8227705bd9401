#pragma once

#include "model/session/session.h"

#include <QElapsedTimer>
#include <QTimer>

namespace flipside {

/// Charges real time to a game's clock, and wakes only when the second on it changes.
class Timekeeper : public QObject {
    Q_OBJECT

public:
    explicit Timekeeper(Session& session);

    /// Does nothing unless the game's clock should be running.
    void start();
    /// Charges the side to move with the time since the start. False if that has lost the game.
    bool stop();

signals:
    void ticked();

private:
    Session& session_;
    QElapsedTimer elapsed_;
    QTimer tick_;
};

} // namespace flipside
