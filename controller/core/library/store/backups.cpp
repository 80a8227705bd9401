#include "controller/core/library/store/backups.h"

#include "controller/core/library/store/results.h"
#include "controller/core/library/store/search.h"
#include "controller/core/library/store/stored_game.h"
#include "controller/core/library/store/training_tables.h"

#include <QLockFile>
#include <QRandomGenerator>

namespace flipside {
namespace {

constexpr auto backupPattern = "'library-'yyyyMMdd-HHmmss-zzz'.sqlite'";
constexpr auto offerSetting = "backup-on-offer";

struct RestoredGame {
    GameId id = 0;
    bool isNew = false;
};

RestoredGame restoreGame(Library& library, Library& backup, GameId id, CollectionId collection) {
    const auto game = backup.game(id);
    if (!game) {
        return {};
    }
    auto row = backup.database().run("SELECT name FROM games WHERE id = ?", id);
    const auto name = row.next() && !row.isNull(0) ? std::optional(row.text(0)) : std::nullopt;
    const GameEntry entry = entryOf(game->record);
    const auto twin = name ? library.gameNamed(*name) : library.twinOf(entry, collection);
    if (twin) {
        library.enrich(*twin, game->record);
        library.place(*twin, collection, false);
        return {*twin};
    }
    const GameId added = library.add(entry, collection, name);
    if (game->faults) {
        library.setFaults(added, *game->faults);
    }
    return {added, true};
}

/// `games` gives the new id of each game that a card comes from.
void restoreTraining(Library& library, TrainingHistory history,
                     const std::map<GameId, GameId>& games) {
    for (Card& card : history.cards) {
        card.game = games.at(card.game);
    }
    // The order of the answers matters, and what has come since is the later.
    history.append(trainingIn(library));
    library.database().run("DELETE FROM answers");
    library.database().run("DELETE FROM repertoire");
    addTraining(library, history);
}

} // namespace

QStringList Backups::names() const {
    QStringList names = QDir(folder_.path()).entryList(QDir::Files, QDir::Name | QDir::Reversed);
    names.removeIf([](const QString& name) { return !timeOf(name).isValid(); });
    return names;
}

QDateTime Backups::timeOf(const QString& name) {
    return QDateTime::fromString(name, backupPattern);
}

bool Backups::isDue() const {
    return timeOf(names().value(0)).date() != QDate::currentDate();
}

void Backups::make(Library& library) const {
    if (!library.database().number("SELECT 1 FROM games UNION ALL SELECT 1 FROM results"
                                   " UNION ALL SELECT 1 FROM answers")) {
        return;
    }
    Files::makeFolder(folder_.path());
    QLockFile lock(folder_.filePath("lock"));
    if (!lock.tryLock(0)) {
        return;
    }
    // Only a whole copy gets a backup's name.
    const QString draft = folder_.filePath("draft");
    const auto tidy = [&] {
        QFile::remove(draft);
        QFile::remove(draft + "-journal");
    };
    tidy();
    const auto tidyAfter = qScopeGuard(tidy);
    library.database().run("VACUUM INTO ?", draft);
    QFile::rename(draft, folder_.filePath(QDateTime::currentDateTime().toString(backupPattern)));

    constexpr int daysKept = 3;
    const QString onOffer = library.setting(offerSetting);
    QSet<QDate> days;
    for (const QString& name : names()) {
        if (days.size() < daysKept && !days.contains(timeOf(name).date())) {
            days << timeOf(name).date();
        } else if (name != onOffer) {
            QFile::remove(folder_.filePath(name));
        }
    }
}

void Backups::offerLatest(Library& library) const {
    const QString latest = names().value(0);
    if (latest.isEmpty()) {
        return;
    }
    library.transact([&] {
        library.setSetting(offerSetting, latest);
        // Open windows and autosaves still know games by their old ids.
        library.database().run(
            "INSERT INTO sqlite_sequence SELECT 'games', ? WHERE NOT EXISTS (SELECT 1 FROM games)",
            QRandomGenerator::system()->bounded(100'000'000, 2'000'000'000));
    });
}

std::optional<QDateTime> Backups::offered(Library& library) const {
    const QString name = library.setting(offerSetting);
    return names().contains(name) ? std::optional(timeOf(name)) : std::nullopt;
}

void Backups::endOffer(Library& library) {
    library.transact([&] {
        library.setSetting(offerSetting, {});
        library.setSetting(LibraryFolder::damagedSetting, {});
    });
}

int Backups::restore(Library& library, const std::function<void(double)>& progress,
                     const std::stop_token& stop) const {
    if (!offered(library)) {
        throw FileError{tr("No backup is on offer: the library has not been lost.")};
    }
    Library backup(folder_.filePath(library.setting(offerSetting)));
    const double total =
        static_cast<double>(backup.database().number("SELECT count(*) FROM games").value_or(0));
    const TrainingHistory training = trainingIn(backup);
    std::map<GameId, GameId> gamesOfCards;
    for (const Card& card : training.cards) {
        gamesOfCards[card.game] = 0;
    }
    std::size_t seen = 0;
    int added = 0;
    for (const CollectionInfo& collection : backup.collections()) {
        CollectionId target = myGames;
        library.transact(
            [&] { target = library.findOrAddCollection(Library::nameOf(collection)); });
        const std::vector<GameId> games = findGames(backup, {.collection = collection.id});
        for (std::span left(games); !left.empty() && !stop.stop_requested();) {
            const auto batch = left.first(std::min(left.size(), Library::gamesInBatch));
            left = left.subspan(batch.size());
            library.transact([&] {
                for (const GameId id : batch) {
                    const RestoredGame restored = restoreGame(library, backup, id, target);
                    added += restored.isNew ? 1 : 0;
                    if (gamesOfCards.contains(id)) {
                        gamesOfCards[id] = restored.id;
                    }
                }
            });
            seen += batch.size();
            progress(static_cast<double>(seen) / total);
        }
    }
    if (!stop.stop_requested()) {
        library.transact([&] {
            for (const StoredResult& result : resultsIn(backup)) {
                addResult(library, result);
            }
            restoreTraining(library, training, gamesOfCards);
            library.setOwnNames(backup.ownNames() + library.ownNames());
            endOffer(library);
        });
    }
    return added;
}

} // namespace flipside
