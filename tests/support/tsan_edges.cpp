// Tells the thread sanitizer of the ordering that Qt guarantees but that it cannot see in an
// uninstrumented Qt. Suppressing QtConcurrent's frames instead would hide every race in our jobs,
// as they all run beneath those frames.

#include <QFutureInterface>
#include <QThreadPool>

#include <cstdarg>
#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>

namespace {

template <class Signature>
Signature* original(const char* symbol) {
    return reinterpret_cast<Signature*>(dlsym(RTLD_NEXT, symbol));
}

class AnnotatedTask final : public QRunnable {
public:
    AnnotatedTask(QRunnable* task, QThreadPool* pool) : task_(task), pool_(pool) {
        __tsan_release(this);
    }

    __attribute__((no_sanitize("thread"))) void run() override {
        __tsan_acquire(this);
        const bool owned = task_->autoDelete();
        task_->run();
        if (owned) {
            delete task_;
        }
        __tsan_release(pool_);
    }

private:
    QRunnable* task_;
    QThreadPool* pool_;
};

} // namespace

/// What came before a task was queued happens before it runs.
void QThreadPool::start(QRunnable* runnable, int priority) {
    original<void(QThreadPool*, QRunnable*, int)>("_ZN11QThreadPool5startEP9QRunnablei")(
        this, new AnnotatedTask(runnable, this), priority);
}

/// Every task happens before the wait for it ends.
bool QThreadPool::waitForDone(int msecs) {
    const bool done =
        original<bool(QThreadPool*, int)>("_ZN11QThreadPool11waitForDoneEi")(this, msecs);
    __tsan_acquire(this);
    return done;
}

/// Every use of a future's results happens before its last owner frees them.
bool QFutureInterfaceBase::derefT() const noexcept {
    __tsan_release(d);
    const bool isShared =
        original<bool(const QFutureInterfaceBase*)>("_ZNK20QFutureInterfaceBase6derefTEv")(this);
    if (!isShared) {
        __tsan_acquire(d);
    }
    return isShared;
}

/// The sanitizer takes every clone for a fork, and crashes on the one with which QProcess starts a
/// program. This goes straight to the C library.
extern "C" int clone(int (*fn)(void*), void* stack, int flags, void* arg, ...) noexcept { // NOLINT
    std::va_list rest;
    va_start(rest, arg);
    int* const pidfd = va_arg(rest, int*);
    va_end(rest);
    return original<decltype(clone)>("clone")(fn, stack, flags, arg, pidfd, nullptr, nullptr);
}
