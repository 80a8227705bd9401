#pragma once

#include "model/catalog/game_list.h"
#include "model/library/game_summary.h"

#include <QCoreApplication>

#include <stop_token>

namespace flipside {

class Library;

/// Files and folders, or else a text.
struct GameSource {
    Q_DECLARE_TR_FUNCTIONS(GameSource)

public:
    /// What the player would call it.
    QString name;
    QStringList paths;
    QByteArray text;
    /// Empty to go by what each file says.
    std::string charset;
    /// The game of a transcript that does not name one.
    const Game* assumed = &defaultGame();

    static GameSource ofFiles(const QStringList& paths, const std::string& charset,
                              const Game& assumed);
    /// After its file, or the folder of its files.
    QString collectionName() const;
};

struct ImportFault {
    /// Names the file, the game, the place and the cause.
    QString message;
    /// The part of a game that is legal, if any is.
    std::shared_ptr<const GameRecord> legalPart;
};

struct ImportReport {
    static constexpr std::size_t mostFaultsListed = 1000;

    CollectionId collection = myGames;
    int added = 0;
    int duplicates = 0;
    /// Games and files.
    int faulty = 0;
    std::vector<ImportFault> faults;
    /// Of text that may have been misread.
    QStringList warnings;
    double progress = 0;
};

/// Adds the sound games of a source to a collection, which is made for the first of them. A game
/// that it has already only gains any comments and variations. Games are added in batches, each
/// whole or not at all, and `onBatch` hears of each. What was added before a stop or a failure
/// stays.
ImportReport importGames(Library& library, const GameSource& source, const QString& collection,
                         const std::function<void(const ImportReport&)>& onBatch,
                         const std::stop_token& stop = {});

} // namespace flipside
