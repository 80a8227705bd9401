#include "controller/core/library/import.h"

#include "controller/core/library/game_files.h"
#include "controller/core/library/store/library.h"
#include "controller/core/library/store/stored_game.h"

#include <QDirIterator>

namespace flipside {
namespace {

/// A folder stands for all the files in and below it.
QStringList filesIn(const QStringList& paths, const std::stop_token& stop) {
    QStringList files;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir()) {
            files << path;
            continue;
        }
        const qsizetype first = files.size();
        for (QDirIterator walk(path, QDir::Files, QDirIterator::Subdirectories);
             walk.hasNext() && !stop.stop_requested();) {
            files << walk.next();
        }
        std::sort(files.begin() + first, files.end());
    }
    // WTHOR's name files are read along with its games.
    if (files.size() > 1) {
        files.removeIf([](const QString& file) {
            return file.endsWith(".jou", Qt::CaseInsensitive) ||
                   file.endsWith(".trn", Qt::CaseInsensitive);
        });
    }
    return files;
}

class Import {
public:
    Import(Library& library, const GameSource& source, QString collection,
           const std::function<void(const ImportReport&)>& onBatch, const std::stop_token& stop)
        : library_(library), source_(source), collection_(std::move(collection)), onBatch_(onBatch),
          stop_(stop) {}

    ImportReport run() && {
        if (source_.paths.isEmpty()) {
            read(source_.name, std::identity(),
                 [this](const ReadOptions& options, const ProgressSink& sink) {
                     GameFiles::readText(source_.name, {source_.text.begin(), source_.text.end()},
                                         options, sink);
                 });
        }
        const QStringList files = filesIn(source_.paths, stop_);
        for (int index = 0; index < files.size() && !stop_.stop_requested(); ++index) {
            read(
                Files::nameOf(files[index]),
                [&](double share) { return (index + share) / static_cast<double>(files.size()); },
                [&](const ReadOptions& options, const ProgressSink& sink) {
                    GameFiles::read(files[index],
                                    Files::read(files[index], record_limits::fileBytes), options,
                                    sink);
                });
        }
        store();
        return std::move(report_);
    }

private:
    template <class Overall, class Read>
    void read(const QString& name, const Overall& overall, const Read& readGames) {
        const auto warn = [&](const TextDoubt& doubt) {
            if (const QString warning = GameFiles::warningOf(name, doubt); !warning.isEmpty()) {
                report_.warnings << warning;
            }
        };
        int number = 0;
        std::exception_ptr storeFailure;
        const auto take = [&](ReadGame&& game, double share) {
            report_.progress = overall(share);
            try {
                note(std::move(game), name, ++number);
            } catch (const FileError&) {
                // It is the library's, and must not pass for a fault of the file.
                storeFailure = std::current_exception();
            }
            return !storeFailure && !stop_.stop_requested();
        };
        try {
            readGames({.assumedGame = source_.assumed, .charset = source_.charset, .onDoubt = warn},
                      take);
        } catch (const FileError& error) {
            noteFault({error.message});
        }
        if (storeFailure) {
            std::rethrow_exception(storeFailure);
        }
    }

    void note(ReadGame game, const QString& name, int number) {
        if (game.problem) {
            noteFault({GameFiles::describe(name, number, *game.problem),
                       game.record.game ? std::make_shared<GameRecord>(std::move(game.record))
                                        : nullptr});
            return;
        }
        const bool hasNotes = !game.record.notes.empty() || !game.record.branches.empty();
        batch_.emplace_back(entryOf(game.record), hasNotes);
        if (batch_.size() == Library::gamesInBatch) {
            store();
        }
    }

    void noteFault(ImportFault fault) {
        if (++report_.faulty; report_.faults.size() < ImportReport::mostFaultsListed) {
            report_.faults.push_back(std::move(fault));
        }
    }

    void store() {
        if (batch_.empty()) {
            return;
        }
        library_.transact([this] {
            report_.collection = library_.findOrAddCollection(collection_);
            for (const auto& [entry, hasNotes] : batch_) {
                const auto twin = library_.twinOf(entry, report_.collection);
                ++(twin ? report_.duplicates : report_.added);
                if (!twin) {
                    library_.add(entry, report_.collection);
                } else if (hasNotes) {
                    library_.enrich(*twin, recordIn(entry.sgf));
                }
            }
        });
        batch_.clear();
        onBatch_(report_);
    }

    Library& library_;
    const GameSource& source_;
    QString collection_;
    const std::function<void(const ImportReport&)>& onBatch_;
    const std::stop_token& stop_;
    /// Made ready outside the transaction, which lets other windows in between batches.
    std::vector<std::pair<GameEntry, bool>> batch_;
    ImportReport report_;
};

} // namespace

GameSource GameSource::ofFiles(const QStringList& paths, const std::string& charset,
                               const Game& assumed) {
    const QString name = paths.size() == 1
                             ? Files::nameOf(paths.front())
                             : tr("%n files", nullptr, static_cast<int>(paths.size()));
    return {name, paths, {}, charset, &assumed};
}

QString GameSource::collectionName() const {
    const QFileInfo first(QDir(paths.value(0)).absolutePath());
    const QString stem = paths.isEmpty()    ? tr("Pasted games")
                         : paths.size() > 1 ? first.dir().dirName()
                         : first.isDir()    ? first.fileName()
                                            : first.completeBaseName();
    return stem.trimmed().isEmpty() ? name : stem;
}

ImportReport importGames(Library& library, const GameSource& source, const QString& collection,
                         const std::function<void(const ImportReport&)>& onBatch,
                         const std::stop_token& stop) {
    return Import(library, source, collection, onBatch, stop).run();
}

} // namespace flipside
