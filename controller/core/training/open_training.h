#pragma once

#include "controller/core/training/card_maker.h"

#include <QDate>
#include <QTimer>

namespace flipside {

class TrainingProgress;
class WorkStore;
struct GameRecord;
struct TrainingHistory;

/// The player's training as one window has it. It reads nothing until asked.
class OpenTraining : public QObject {
    Q_OBJECT

public:
    struct Setup {
        ThinkingLimits limits;
        /// From the end of a game to its review, which leaves the cores to the last animation.
        std::chrono::milliseconds delay{};
        std::function<QDate()> today;
    };

    OpenTraining(WorkStore& store, const Setup& setup);
    ~OpenTraining() override;

    /// As a Julian day.
    int today() const { return static_cast<int>(today_().toJulianDay()); }
    bool isRead() const { return isRead_; }
    const TrainingProgress& progress() const { return *progress_; }

    /// Reads the progress again, and the exercises once. `changed` follows.
    void refresh();
    /// Counts at once, and is stored in the background. It gives the answers and changes their ids.
    void record(TrainingHistory news);
    void reset();

    /// Makes cards of the player's mistakes in a game, if the library has it.
    void learnFrom(const GameRecord& game);
    CardMaker& cardMaker() { return cardMaker_; }
    bool isIdle() const { return reading_.isIdle(); }

signals:
    void changed();

private:
    WorkStore& store_;
    std::function<QDate()> today_;
    std::unique_ptr<TrainingProgress> progress_;
    bool isRead_ = false;
    /// Tells whether anything was recorded while the progress was being read.
    int revision_ = 0;
    QTimer delay_;
    CardMaker cardMaker_;
    BackgroundWork reading_;
};

} // namespace flipside
