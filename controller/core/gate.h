#pragma once

#include <condition_variable>
#include <mutex>

namespace flipside {

/// Holds background workers between two searches. A low priority would not do: on a busy computer
/// they would never run, not even to stop.
class Gate {
public:
    void setShut(bool isShut) {
        const std::scoped_lock guard(mutex_);
        isShut_ = isShut;
        opened_.notify_all();
    }

    void pass(const std::stop_token& stop) {
        std::unique_lock guard(mutex_);
        opened_.wait(guard, stop, [this] { return !isShut_; });
    }

private:
    std::mutex mutex_;
    std::condition_variable_any opened_;
    bool isShut_ = false;
};

} // namespace flipside
