#include "controller/core/nonogram/puzzle_store.h"

#include "controller/core/storage/files.h"

#include <QDateTime>

namespace flipside {

PuzzleStore::PuzzleStore(const QString& dataPath) : root_(dataPath) {
    connect(&work_, &BackgroundWork::failed, this, &PuzzleStore::trouble);
}

PuzzleStore::~PuzzleStore() {
    work_.append(
        [this](const std::stop_token&, const BackgroundWork::Deliver& deliver) { flush(deliver); });
}

void PuzzleStore::save(const PuzzleWork& work) {
    const std::lock_guard lock(mutex_);
    waiting_.insert_or_assign(work.key, work);
    work_.append(
        [this](const std::stop_token&, const BackgroundWork::Deliver& deliver) { flush(deliver); });
}

void PuzzleStore::remove(const QString& key) {
    work_.append([this, key](const std::stop_token&, const BackgroundWork::Deliver& deliver) {
        unwritten_.erase(key);
        try {
            Files::remove(pathOf(key));
        } catch (const FileError& error) {
            deliver([this, error] { emit trouble(error.message); });
        }
    });
}

void PuzzleStore::flush(const BackgroundWork::Deliver& deliver) {
    {
        const std::lock_guard lock(mutex_);
        waiting_.merge(unwritten_);
        unwritten_ = std::exchange(waiting_, {});
    }
    try {
        for (; !unwritten_.empty(); unwritten_.erase(unwritten_.begin())) {
            root_.mkpath("puzzles");
            Files::write(pathOf(unwritten_.begin()->first),
                         unwritten_.begin()->second.toJson().toStdString());
        }
        isFailing_ = false;
    } catch (const FileError& error) {
        if (!std::exchange(isFailing_, true)) {
            deliver([this, error] {
                emit trouble(tr("Your puzzle is not being saved. %1").arg(error.message));
            });
        }
    }
}

std::optional<PuzzleWork> PuzzleStore::read(const QString& key, bool checksHistory,
                                            const BackgroundWork::Deliver& deliver) {
    constexpr std::size_t mostBytes = std::size_t{256} << 20;
    if (unwritten_.contains(key)) {
        return unwritten_.at(key);
    }
    if (!QFile::exists(pathOf(key))) {
        return std::nullopt;
    }
    QString cause = tr("It is damaged, or from a newer Flipside.");
    try {
        auto work =
            PuzzleWork::fromJson(QByteArray::fromStdString(Files::read(pathOf(key), mostBytes)));
        if (work && work->key == key && (!checksHistory || work->history())) {
            return work;
        }
    } catch (const FileError& error) {
        cause = error.message;
    }
    const QString place = root_.filePath(
        QString("damaged/%1-%2.json").arg(key).arg(QDateTime::currentMSecsSinceEpoch()));
    const bool isMoved = root_.mkpath("damaged") && QFile::rename(pathOf(key), place);
    const QString folder =
        QDir::toNativeSeparators(QFileInfo(isMoved ? place : pathOf(key)).path());
    deliver([this, folder, cause] {
        emit trouble(
            tr("A saved puzzle could not be reopened, and is kept in %1. %2").arg(folder, cause));
    });
    return std::nullopt;
}

void PuzzleStore::load(const QString& key, std::function<void(std::optional<PuzzleWork>)> use) {
    work_.append([this, key, use = std::move(use)](const std::stop_token&,
                                                   const BackgroundWork::Deliver& deliver) {
        deliver([use, work = read(key, true, deliver)] { use(work); });
    });
}

void PuzzleStore::loadAll(std::function<void(std::vector<PuzzleWork>)> use) {
    work_.append([this, use = std::move(use)](const std::stop_token&,
                                              const BackgroundWork::Deliver& deliver) {
        QStringList keys;
        for (const auto& entry : unwritten_) {
            keys << entry.first;
        }
        for (const QFileInfo& file :
             QDir(root_.filePath("puzzles")).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
            keys << file.completeBaseName();
        }
        keys.removeDuplicates();
        std::vector<PuzzleWork> all;
        for (const QString& key : keys) {
            if (auto work = read(key, false, deliver)) {
                all.push_back(std::move(*work));
            }
        }
        deliver([use, all = std::move(all)] { use(all); });
    });
}

} // namespace flipside
