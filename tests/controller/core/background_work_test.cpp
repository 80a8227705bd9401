#include "controller/core/background_work.h"
#include "tests/support/registry.h"
#include "tests/support/waiting.h"

#include <QSignalSpy>
#include <QTest>
#include <QThread>

#include <atomic>

namespace flipside::test {

class BackgroundWorkTest : public QObject {
    Q_OBJECT

private slots:
    void init() { heard_.clear(); }

    void deliversInOrderOnTheOwnersThread() {
        BackgroundWork work;
        work.start([this](const std::stop_token&, const BackgroundWork::Deliver& deliver) {
            for (int number = 0; number < 3; ++number) {
                deliver([this, number] {
                    heard_ << (QThread::currentThread() == thread() ? number : -1);
                });
            }
        });
        QTRY_COMPARE(heard_, (QList{0, 1, 2}));
    }

    void aResultAlreadyOnItsWayIsDroppedByCancel() {
        BackgroundWork work;
        work.start(delivering(1));
        while (!work.isIdle()) {
            QThread::yieldCurrentThread();
        }
        work.cancel();
        QVERIFY(waitUntilQuiet([&] { return work.isIdle(); }));
        QCOMPARE(heard_, QList<int>{});
    }

    void aNewJobStopsAndSilencesTheOldOne() {
        BackgroundWork work;
        work.start(deliveringOnceStopped(1));
        work.start(delivering(2));
        QTRY_COMPARE(heard_, QList{2});
    }

    void hurryKeepsTheResult() {
        BackgroundWork work;
        work.start(deliveringOnceStopped(1));
        work.hurry();
        QTRY_COMPARE(heard_, QList{1});
    }

    void cancelDoesNotWait() {
        std::atomic released = false;
        BackgroundWork work;
        work.start(
            [&](const std::stop_token&, const BackgroundWork::Deliver&) { released.wait(false); });
        work.cancel();
        const bool wasRunning = !work.isIdle();
        released = true;
        released.notify_one();
        QVERIFY(wasRunning);
    }

    void anExceptionIsReported() {
        BackgroundWork work;
        QSignalSpy failures(&work, &BackgroundWork::failed);
        work.start([](const std::stop_token&, const BackgroundWork::Deliver&) {
            throw std::runtime_error("no luck");
        });
        QTRY_COMPARE(failures.size(), 1);
        QCOMPARE(failures[0][0], "no luck");
    }

private:
    BackgroundWork::Job delivering(int number) {
        return [this, number](const std::stop_token&, const BackgroundWork::Deliver& deliver) {
            deliver([this, number] { heard_ << number; });
        };
    }

    BackgroundWork::Job deliveringOnceStopped(int number) {
        return [job = delivering(number)](const std::stop_token& stop,
                                          const BackgroundWork::Deliver& deliver) {
            while (!stop.stop_requested()) {
                QThread::usleep(100);
            }
            job(stop, deliver);
        };
    }

    QList<int> heard_;
};

FLIPSIDE_TEST(BackgroundWorkTest);

} // namespace flipside::test

#include "background_work_test.moc"
