#pragma once

#include "model/game/clock.h"

#include <QElapsedTimer>
#include <QTimer>

namespace flipside {

/// Measures real time for a game's clock, and wakes only when the second on it changes.
class Stopwatch : public QObject {
    Q_OBJECT

public:
    Stopwatch() {
        tick_.setSingleShot(true);
        tick_.setTimerType(Qt::PreciseTimer);
        connect(&tick_, &QTimer::timeout, this, &Stopwatch::ticked);
    }

    void start(Duration left) {
        elapsed_.start();
        tick_.start(left % std::chrono::seconds(1) + Duration(1));
    }

    /// The time since the start; none if it was not running.
    Duration stop() {
        tick_.stop();
        const QElapsedTimer ran = std::exchange(elapsed_, {});
        return Duration(ran.isValid() ? ran.elapsed() : 0);
    }

    bool isRunning() const { return elapsed_.isValid(); }

signals:
    void ticked();

private:
    QElapsedTimer elapsed_;
    QTimer tick_;
};

} // namespace flipside
