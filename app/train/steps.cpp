#include "app/train/steps.h"

#include "controller/core/storage/files.h"

#include <QFile>
#include <QLockFile>
#include <QThread>

namespace flipside {

void finish(const std::vector<Step>& steps) {
    for (bool isWaiting = true; isWaiting;) {
        isWaiting = false;
        for (const Step& step : steps) {
            QLockFile lock(step.path + ".lock");
            // A lock lasts as long as its process, however long the step takes.
            lock.setStaleLockTime(0);
            if (!lock.tryLock(0) && lock.error() == QLockFile::LockFailedError) {
                isWaiting = true;
            } else if (!QFile::exists(step.path)) {
                Files::write(step.path, step.make());
            }
        }
        QThread::msleep(isWaiting ? 200 : 0);
    }
}

} // namespace flipside
