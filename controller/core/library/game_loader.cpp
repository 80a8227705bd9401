#include "controller/core/library/game_loader.h"

#include "controller/core/library/file_guard.h"
#include "controller/core/library/game_files.h"
#include "controller/core/nonogram/puzzle_files.h"
#include "model/records/listed_game.h"

#include <QDirIterator>
#include <QElapsedTimer>

namespace flipside {

/// One request, on the worker thread.
class GameLoader::Job {
public:
    Job(GameLoader& loader, const std::stop_token& stop, const BackgroundWork::Deliver& deliver,
        std::string charset)
        : loader_(loader), stop_(stop), deliver_(deliver), charset_(std::move(charset)) {
        sinceHandOver_.start();
    }

    void readPaths(const QStringList& paths, const Game& assumed) {
        const QFileInfo first(paths.value(0));
        if (paths.size() == 1 && first.isFile() && first.isReadable() &&
            std::cmp_less(first.size(), maxPuzzleBytes) && readPuzzle(first.fileName(), [&] {
                return Files::read(first.filePath(), maxPuzzleBytes);
            })) {
            return;
        }
        const QStringList files = filesIn(paths);
        for (int index = 0; index < files.size() && !stop_.stop_requested(); ++index) {
            const auto path = std::make_shared<const std::string>(files[index].toStdString());
            collect(
                path,
                [&](double share) { return (index + share) / static_cast<double>(files.size()); },
                [&](const ProgressSink& sink) { readFile(files[index], assumed, sink); });
        }
        finish();
    }

    void readText(const QString& name, const QByteArray& text, const Game& assumed) {
        if (std::cmp_less(text.size(), maxPuzzleBytes) &&
            readPuzzle(name, [&] { return text.toStdString(); })) {
            return;
        }
        collect(nullptr, std::identity(), [&](const ProgressSink& sink) {
            GameFiles::readText(name, {text.data(), text.data() + text.size()},
                                {.assumedGame = &assumed, .charset = charset_}, sink);
        });
        finish();
    }

private:
    /// Often enough to look alive, seldom enough to cost nothing.
    static constexpr int handOverMs = 100;

    void readFile(const QString& path, const Game& assumed, const ProgressSink& sink) {
        const std::string bytes = Files::read(path, record_limits::fileBytes);
        fingerprint_ = FileGuard::fingerprintOf(bytes);
        const auto warn = [&](const TextDoubt& doubt) {
            if (const QString warning = GameFiles::warningOf(Files::nameOf(path), doubt);
                !warning.isEmpty()) {
                deliver_([loader = &loader_, warning] { emit loader->warned(warning); });
            }
        };
        GameFiles::read(path, bytes,
                        {.assumedGame = &assumed, .charset = charset_, .onDoubt = warn}, sink);
    }

    /// False if it is no puzzle, and may be games.
    bool readPuzzle(const QString& name, const std::function<std::string()>& readBytes) {
        try {
            const std::string bytes = decode(readBytes(), charset_).text;
            if (!looksLikeNon(bytes)) {
                return false;
            }
            deliver_([loader = &loader_, puzzle = PuzzleFiles::readText(name, bytes)] {
                emit loader->puzzleRead(puzzle);
            });
        } catch (const FileError& error) {
            failures_ << error.message;
            finish();
        }
        return true;
    }

    QStringList filesIn(const QStringList& paths) const {
        QStringList files;
        for (const QString& path : paths) {
            if (!QFileInfo(path).isDir()) {
                files << path;
                continue;
            }
            const qsizetype first = files.size();
            for (QDirIterator walk(path, QDir::Files, QDirIterator::Subdirectories);
                 walk.hasNext() && !stop_.stop_requested();) {
                // WTHOR's name files are read along with its games.
                if (const QString ending = walk.nextFileInfo().suffix().toLower();
                    ending != "jou" && ending != "trn") {
                    files << walk.filePath();
                }
            }
            std::sort(files.begin() + first, files.end());
        }
        return files;
    }

    template <class Overall, class Read>
    void collect(const std::shared_ptr<const std::string>& path, const Overall& overall,
                 const Read& read) {
        int number = 0;
        try {
            read([&](ReadGame&& game, double share) {
                games_.push_back({std::move(game), path, ++number, fingerprint_});
                if (sinceHandOver_.hasExpired(handOverMs)) {
                    handOver(overall(share));
                }
                return !stop_.stop_requested();
            });
        } catch (const FileError& error) {
            failures_ << error.message;
        }
    }

    void handOver(double progress) {
        const GameBatch batch =
            std::make_shared<const std::deque<ListedGame>>(std::exchange(games_, {}));
        deliver_([loader = &loader_, batch, progress] { emit loader->gamesRead(batch, progress); });
        sinceHandOver_.restart();
    }

    void finish() {
        handOver(1);
        deliver_([loader = &loader_, failures = failures_] { emit loader->finished(failures); });
    }

    GameLoader& loader_;
    const std::stop_token& stop_;
    const BackgroundWork::Deliver& deliver_;
    std::string charset_;
    /// Of the file that is being read.
    std::size_t fingerprint_ = 0;
    std::deque<ListedGame> games_;
    QStringList failures_;
    QElapsedTimer sinceHandOver_;
};

GameLoader::GameLoader() {
    connect(&work_, &BackgroundWork::failed, this,
            [this](const QString& reason) { emit finished({reason}); });
}

void GameLoader::loadPaths(const QStringList& paths, const Game& assumed,
                           const std::string& charset) {
    work_.start([this, paths, &assumed, charset](const std::stop_token& stop,
                                                 const BackgroundWork::Deliver& deliver) {
        Job(*this, stop, deliver, charset).readPaths(paths, assumed);
    });
}

void GameLoader::loadText(const QString& name, const QByteArray& text, const Game& assumed) {
    work_.start([this, name, text, &assumed](const std::stop_token& stop,
                                             const BackgroundWork::Deliver& deliver) {
        Job(*this, stop, deliver, "UTF-8").readText(name, text, assumed);
    });
}

} // namespace flipside
