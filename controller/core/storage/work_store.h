#pragma once

#include "controller/core/background_work.h"
#include "controller/core/nonogram/puzzle_folder.h"
#include "controller/core/storage/result_log.h"
#include "controller/core/storage/save_folder.h"
#include "controller/core/storage/training_log.h"

#include <QTimer>

#include <atomic>

namespace flipside {

/// Keeps all the player's work: games, results, training, puzzles and drawings. Calls run in the
/// background and in order, so a read sees every save before it. What cannot be written stays in
/// memory, and is tried again until it can.
class WorkStore : public QObject {
    Q_OBJECT

public:
    /// It is not called once its `listener` has gone.
    template <class Value>
    using Answer = std::function<void(const Value&)>;

    static constexpr std::chrono::seconds retryInterval{3};

    static QString defaultPath();
    explicit WorkStore(const QString& path);
    /// Finishes every save, and tries those that failed once more.
    ~WorkStore() override;

    const LibraryFolder& library() const { return library_; }
    /// Reads at once. It must come before any other call.
    SaveFolder::Resumed resumeGame() { return games_.resume(); }
    /// What is saved after this is another game. See SaveFolder.
    void beginGame(std::optional<SaveFolder::Original> original = {});
    void saveGame(SaveFolder::Snapshot snapshot);
    /// Once all that came before is in the library, or has failed to get there.
    void afterSaving(QObject* listener, const std::function<void()>& then);

    void addResult(const GameResult& result);
    void loadStatistics(QObject* listener, Answer<Statistics> answer);
    void resetStatistics();

    void addTraining(const TrainingHistory& news);
    void loadTraining(QObject* listener, Answer<TrainingHistory> answer);
    void resetTraining();
    /// One transaction, once all that came before is saved. It is left out if the library cannot be
    /// written, which the saving has reported.
    void changeLibrary(std::function<void(Library&)> change);

    void savePuzzle(const PuzzleWork& work);
    void removePuzzle(const QString& key);
    /// See PuzzleFolder.
    void openPuzzle(const QString& key, QObject* listener,
                    Answer<std::optional<PuzzleWork>> answer);
    void listPuzzles(QObject* listener, Answer<std::vector<PuzzleWork>> answer);

    /// Why something is not saved; empty if all is.
    const QString& trouble() const { return trouble_; }
    void retry();
    /// Waits for every save. Returns the work that quitting now would lose.
    std::vector<UnsavedFile> finish();
    /// Writes that work into a new folder in the given one, and returns its path. Throws FileError.
    QString saveElsewhere(const QString& folder);

    bool isIdle() const { return work_.isIdle(); }

signals:
    void troubleChanged();
    /// Something that the player should know, and that no retry will mend.
    void notice(const QString& message);

private:
    /// Runs a job that may throw FileError, and then writes whatever is waiting.
    void submit(std::function<void(const BackgroundWork::Deliver&)> job);
    template <class Value, class Read>
    void ask(QObject* listener, Answer<Value> answer, const Read& read);
    QString flush();
    void setTrouble(const QString& trouble);

    LibraryFolder library_;
    // Only jobs touch these four. They must outlive the jobs, so they stand before work_.
    SaveFolder games_;
    ResultLog results_;
    TrainingLog training_;
    PuzzleFolder puzzles_;
    /// Jobs that have not ended. On a slow disk only the last of them writes.
    std::atomic<int> queued_ = 0;

    QString trouble_;
    std::vector<UnsavedFile> savedElsewhere_;
    QTimer retrying_;
    BackgroundWork work_;
};

} // namespace flipside
