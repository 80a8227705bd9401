#pragma once

#include "controller/core/background_work.h"
#include "model/search/hash_table.h"
#include "model/session/session.h"
#include "model/strategies/strategy.h"

namespace flipside {

/// Finds the computer's move in the background.
class ComputerPlayer : public QObject {
    Q_OBJECT

public:
    ComputerPlayer(std::uint64_t seed, const ThinkingLimits& limits, QObject* parent = nullptr);

    /// For the side to move, which must be the computer's. Replaces any earlier request.
    void think(const Session& session);
    void cancel() { work_.cancel(); }
    /// Settles for the best move found so far.
    void hurry() { work_.hurry(); }
    bool isIdle() const { return work_.isIdle(); }

signals:
    void moveFound(flipside::Move move);
    void failed(const QString& reason);

private:
    Random seeds_;
    ThinkingLimits limits_;
    /// Only jobs touch it, and they never overlap. It must outlive them, so it stands before work_.
    HashTable table_;
    BackgroundWork work_;
};

} // namespace flipside
