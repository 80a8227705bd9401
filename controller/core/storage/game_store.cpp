#include "controller/core/storage/game_store.h"

#include "controller/core/storage/files.h"

#include <QStandardPaths>

namespace flipside {

QString GameStore::defaultPath() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/flipside";
}

GameStore::GameStore(const QString& path) : folder_(path), myGamesPath_(folder_.myGamesPath()) {
    connect(&work_, &BackgroundWork::failed, this, &GameStore::troubleChanged);
}

GameStore::~GameStore() {
    work_.append(
        [this](const std::stop_token&, const BackgroundWork::Deliver&) { folder_.flush(); });
}

void GameStore::beginGame(std::optional<SaveFolder::Original> original) {
    requests_ = std::make_shared<std::atomic<int>>();
    work_.append([this, original = std::move(original)](const std::stop_token&,
                                                        const BackgroundWork::Deliver&) {
        folder_.beginGame(original);
    });
}

void GameStore::remove(const QString& path, std::function<void(const QString&)> done) {
    work_.append([this, path, done = std::move(done)](const std::stop_token&,
                                                      const BackgroundWork::Deliver& deliver) {
        QString failure;
        try {
            folder_.remove(path);
        } catch (const FileError& error) {
            failure = error.message;
        }
        deliver([done, failure] { done(failure); });
    });
}

void GameStore::save(SaveFolder::Snapshot snapshot) {
    // These jobs ignore a request to stop: quitting must finish them.
    work_.append(
        [this, snapshot = std::move(snapshot), requests = requests_,
         number = ++*requests_](const std::stop_token&, const BackgroundWork::Deliver& deliver) {
            if (number != *requests) {
                return;
            }
            folder_.update(snapshot);
            deliver([this, failure = folder_.flush()] {
                if (std::exchange(isInTrouble_, !failure.isEmpty()) == failure.isEmpty()) {
                    emit troubleChanged(failure);
                }
            });
        });
}

} // namespace flipside
