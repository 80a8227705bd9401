#pragma once

#include "controller/core/background_work.h"
#include "controller/core/gate.h"
#include "controller/core/library/store/library_folder.h"
#include "model/strategies/thinking_limits.h"

namespace flipside {

/// Reviews the games in the library's queue for cards, on one thread, and makes cards of the
/// player's mistakes. A game stays in the queue until its cards are stored.
class CardMaker : public QObject {
    Q_OBJECT

public:
    CardMaker(LibraryFolder folder, const ThinkingLimits& limits);

    void start();
    /// While it gives way, it begins no further search.
    void giveWay(bool givesWay) { gate_.setShut(givesWay); }
    bool isWorking() const { return jobs_ > 0; }

signals:
    void workingChanged();
    /// Of one game.
    void madeCards();

private:
    /// False if the queue is empty.
    bool takeNext(const std::stop_token& stop);

    LibraryFolder folder_;
    ThinkingLimits limits_;
    int jobs_ = 0;
    Gate gate_;
    BackgroundWork work_;
};

} // namespace flipside
