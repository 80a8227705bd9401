#pragma once

#include "controller/core/background_work.h"
#include "controller/core/library/store/library_folder.h"
#include "model/library/game_summary.h"
#include "model/strategies/thinking_limits.h"

#include <QTimer>

namespace flipside {

class Gate;
struct ReviewedGame;

/// Works through the library's queue of games to review. One window does it at a time.
class BulkReview : public QObject {
    Q_OBJECT

public:
    struct Progress {
        int done = 0;
        /// 0 once the queue is empty.
        int total = 0;
    };

    BulkReview(LibraryFolder folder, const ThinkingLimits& limits);

    static Progress progressIn(Library& library);
    /// Within a transaction.
    static void emptyQueue(Library& library);
    /// Gives a game its review, unless its main line has changed since.
    static void store(Library& library, GameId id, const ReviewedGame& reviewed);

    /// A file says so, which lets a launch know without opening the library.
    bool isWanted() const;
    /// It then goes on after every launch, until the queue is empty.
    void start();
    void pause();
    /// While it gives way, it begins no further move. That loses no work.
    void giveWay(bool givesWay);
    bool isIdle() const;

signals:
    /// A game is done, or the work has begun or stopped.
    void progressed();
    void failed(const QString& message);

private:
    class Claims;

    void work(Claims& claims, const std::stop_token& stop, const BackgroundWork::Deliver& deliver);
    void finishIfDone(Library& library) const;
    void stopWorkers();
    QString markerPath() const { return folder_.filePath("review-under-way"); }

    LibraryFolder folder_;
    ThinkingLimits limits_;
    /// While another window has the queue.
    QTimer retry_;
    std::shared_ptr<Gate> gate_;
    std::weak_ptr<Claims> claims_;
    std::vector<BackgroundWork> workers_;
};

} // namespace flipside
