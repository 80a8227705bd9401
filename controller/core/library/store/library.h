#pragma once

#include "controller/core/library/store/database.h"
#include "model/games/idea.h"
#include "model/library/library_row.h"

#include <set>
#include <stop_token>
#include <unordered_map>

namespace flipside {

struct StoredGame;

/// The games and collections of one open library. It is made by a LibraryFolder, and serves one job
/// on one thread. Every call blocks, and throws FileError.
class Library {
    Q_DECLARE_TR_FUNCTIONS(Library)

public:
    /// For one transaction of a long job: few enough that other windows never wait for long.
    static constexpr std::size_t gamesInBatch = 4096;

    /// Makes the tables that the file lacks.
    explicit Library(const QString& path);

    Database& database() { return database_; }
    bool isNew() const { return isNew_; }

    /// Makes all of the changes or none. Every call below that writes must be within one.
    void transact(const std::function<void()>& change);

    /// My Games, and then the others in the order of the locale.
    std::vector<CollectionInfo> collections();
    static QString nameOf(const CollectionInfo& collection);
    /// Without regard to case or accents.
    std::optional<CollectionId> findCollection(const QString& name);
    CollectionId findOrAddCollection(const QString& name);

    std::optional<StoredGame> game(GameId id);
    std::optional<GameId> gameNamed(const QString& name);
    /// The first game of a collection that isSameGame.
    std::optional<GameId> twinOf(const GameEntry& entry, CollectionId collection);
    /// A name is taken from any game that has it.
    GameId add(const GameEntry& entry, CollectionId collection,
               const std::optional<QString>& name = {});
    void replace(const StoredGame& old, const GameRecord& record);
    /// Gives a game the variations, comments and review that only another record of it has.
    void enrich(GameId id, const GameRecord& record);
    void setFaults(GameId id, const std::map<int, Idea>& faults);
    void place(GameId id, CollectionId collection, bool isDeleted);
    /// Forgets what has been deleted for so long that no Undo can want it.
    void purge();

    QStringList ownNames();
    void setOwnNames(const QStringList& names);

    QString setting(const QString& key);
    void setSetting(const QString& key, const QString& value);

private:
    /// A change to one game rewrites its block, and a search reads every block of a collection.
    static constexpr GameId gamesInBlock = 512;

    TextId numberOf(const std::string& text);
    qint64 identityOf(const GameEntry& entry);
    std::string packedSummary(const GameEntry& entry);
    void rebuildBlock(GameId block);

    Database database_;
    bool isNew_ = false;
    bool isInTransaction_ = false;
    std::set<GameId> staleBlocks_;
    std::unordered_map<std::string, TextId> numbers_;
};

} // namespace flipside
