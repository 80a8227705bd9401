#pragma once

#include "controller/core/background_work.h"
#include "controller/core/play/player.h"
#include "model/search/hash_table.h"

namespace flipside {

class Strategy;

/// A thread with its hash table. Players that never think at once can share one, and its memory.
class SearchThread {
public:
    HashTable& table() { return table_; }
    BackgroundWork& work() { return work_; }

private:
    /// Only jobs touch it, and they never overlap. It must outlive them, so it stands before work_.
    HashTable table_;
    BackgroundWork work_;
};

/// A level or a character, which thinks through QtConcurrent on a copy of the position.
class StrategyPlayer final : public Player {
public:
    using MakeStrategy = std::function<std::shared_ptr<const Strategy>(const Request&)>;

    StrategyPlayer(SearchThread& thread, MakeStrategy makeStrategy);
    ~StrategyPlayer() override { StrategyPlayer::cancel(); }

    void think(const Request& request) override;
    void cancel() override;
    void hurry() override { thread_.work().hurry(); }
    bool isIdle() const override { return thread_.work().isIdle(); }
    /// On the caller's thread: a weak level would spend longer on handing over than on its move.
    Reply waitForMove(const Request& request) override;

private:
    SearchThread& thread_;
    MakeStrategy makeStrategy_;
    bool isThinking_ = false;
};

} // namespace flipside
