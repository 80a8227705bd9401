#include "controller/core/background_work.h"

#include <QFutureWatcher>
#include <QPromise>
#include <QtConcurrentRun>

namespace flipside {

BackgroundWork::BackgroundWork(QObject* parent) : QObject(parent) {
    pool_.setMaxThreadCount(1);
}

BackgroundWork::~BackgroundWork() {
    cancel();
    pool_.waitForDone();
}

void BackgroundWork::start(Job job) {
    cancel();
    append(std::move(job));
}

void BackgroundWork::append(Job job) {
    using Delivery = std::function<void()>;
    if (stop_.stop_requested()) {
        stop_ = {};
    }

    // A watcher still reports after its future is cancelled, so the id alone decides what counts.
    auto* watcher = new QFutureWatcher<Delivery>(this);
    connect(watcher, &QFutureWatcherBase::resultReadyAt, this,
            [this, watcher, id = currentId_](int index) {
                if (id == currentId_) {
                    watcher->resultAt(index)();
                }
            });
    connect(watcher, &QFutureWatcherBase::finished, watcher, &QObject::deleteLater);

    watcher->setFuture(QtConcurrent::run(&pool_, [this, job = std::move(job),
                                                  stop = stop_.get_token()](
                                                     QPromise<Delivery>& promise) {
        // Left to Qt, an exception would look like a cancellation.
        try {
            job(stop, [&promise](Delivery delivery) { promise.addResult(std::move(delivery)); });
        } catch (const std::exception& error) {
            promise.addResult(
                [this, reason = QString::fromLocal8Bit(error.what())] { emit failed(reason); });
        }
    }));
}

void BackgroundWork::cancel() {
    ++currentId_;
    stop_.request_stop();
}

void BackgroundWork::hurry() {
    stop_.request_stop();
}

} // namespace flipside
