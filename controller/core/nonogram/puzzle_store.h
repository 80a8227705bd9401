#pragma once

#include "controller/core/background_work.h"
#include "controller/core/nonogram/puzzle_work.h"

#include <QDir>

#include <map>
#include <mutex>

namespace flipside {

/// Keeps a file for each puzzle that was begun and each drawing. All calls run in the background
/// and in order, so a read sees every save before it.
class PuzzleStore : public QObject {
    Q_OBJECT

public:
    explicit PuzzleStore(const QString& dataPath);
    /// Finishes every save, and tries those that failed once more.
    ~PuzzleStore() override;

    void save(const PuzzleWork& work);
    void remove(const QString& key);
    /// The answer is empty if there is nothing under that key. Its history is sound.
    void load(const QString& key, std::function<void(std::optional<PuzzleWork>)> use);
    /// The latest first.
    void loadAll(std::function<void(std::vector<PuzzleWork>)> use);

    bool isIdle() const { return work_.isIdle(); }

signals:
    void trouble(const QString& message);

private:
    QString pathOf(const QString& key) const { return root_.filePath("puzzles/" + key + ".json"); }
    void flush(const BackgroundWork::Deliver& deliver);
    std::optional<PuzzleWork> read(const QString& key, bool checksHistory,
                                   const BackgroundWork::Deliver& deliver);

    // Only jobs touch these three.
    QDir root_;
    std::map<QString, PuzzleWork> unwritten_;
    bool isFailing_ = false;

    /// Saves that no job has seen yet. On a slow disk a later one replaces an earlier.
    std::map<QString, PuzzleWork> waiting_;
    std::mutex mutex_;
    BackgroundWork work_;
};

} // namespace flipside
