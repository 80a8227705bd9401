#pragma once

#include "controller/core/background_work.h"
#include "controller/core/storage/save_folder.h"

#include <atomic>

namespace flipside {

/// Keeps one window's game safe, without ever making the window wait for the disk.
class GameStore : public QObject {
    Q_OBJECT

public:
    static QString defaultPath();

    explicit GameStore(const QString& path);
    /// Finishes every save, and tries those that failed once more.
    ~GameStore() override;

    QString myGamesPath() const { return myGamesPath_; }

    /// Reads at once. It must come before any other call.
    SaveFolder::Resumed resume() { return folder_.resume(); }
    /// What is saved after this is another game. See SaveFolder.
    void beginGame(std::optional<SaveFolder::Original> original = {});
    void save(SaveFolder::Snapshot snapshot);
    /// Deletes a file of My Games. `done` is told why that failed, if it did.
    void remove(const QString& path, std::function<void(const QString&)> done);

    bool isIdle() const { return work_.isIdle(); }

signals:
    /// Saving has begun to fail, or works again if the message is empty.
    void troubleChanged(const QString& message);

private:
    /// Once saving has begun only jobs touch it. It must outlive them, so it stands before work_.
    SaveFolder folder_;
    QString myGamesPath_;
    /// The number of saves asked for in this game. On a slow disk only the latest is carried out.
    std::shared_ptr<std::atomic<int>> requests_ = std::make_shared<std::atomic<int>>();
    bool isInTrouble_ = false;
    BackgroundWork work_;
};

} // namespace flipside
