#pragma once

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <memory>
#include <stop_token>

namespace flipside {

/// Runs jobs through QtConcurrent, one after another, and lets only the newest one be heard.
/// Use one for each purpose, so that cancelling one kind of work leaves the others be.
class BackgroundWork : public QObject {
    Q_OBJECT

public:
    /// Hands a function to the owner's thread, where it runs unless the job has been cancelled.
    using Deliver = std::function<void(std::function<void()>)>;
    /// Runs on the worker thread, so it must own, or have a copy of, all that it reads.
    using Job = std::function<void(const std::stop_token&, const Deliver&)>;

    explicit BackgroundWork(QObject* parent = nullptr);
    /// Cancels the jobs, and waits for them.
    ~BackgroundWork() override;

    /// Cancels the current job and queues this one.
    void start(Job job);
    /// Queues a job behind the others, and leaves those be.
    void append(Job job);
    /// Asks the jobs to stop and drops whatever they deliver. Never waits.
    void cancel();
    /// Asks the job to stop, and still listens to it.
    void hurry();

    /// Blocks until every job has ended. For quitting.
    void wait() { pool_.waitForDone(); }

    /// Whether the worker thread is free, of cancelled jobs too.
    bool isIdle() const { return pool_.activeThreadCount() == 0; }

signals:
    /// The current job threw an exception.
    void failed(const QString& reason);

private:
    QThreadPool pool_;
    std::stop_source stop_;
    quint64 currentId_ = 0;
};

} // namespace flipside
