#pragma once

#include "controller/core/background_work.h"
#include "model/nonogram/puzzle.h"
#include "model/records/collection.h"

#include <QStringList>

namespace flipside {

class Game;

/// Reads games in the background, and hands them over as they come. A new request cancels the last.
class GameLoader : public QObject {
    Q_OBJECT

public:
    GameLoader();

    /// A folder stands for all the files in and below it. Without a character set, each file says.
    void loadPaths(const QStringList& paths, const Game& assumed, const std::string& charset = {});
    void loadText(const QString& name, const QByteArray& text, const Game& assumed);
    void cancel() { work_.cancel(); }
    bool isIdle() const { return work_.isIdle(); }

signals:
    void gamesRead(const flipside::GameBatch& games, double progress);
    /// In place of games and of `finished`, if one file or text was asked for and it is a picture
    /// puzzle.
    void puzzleRead(const flipside::Puzzle& puzzle);
    /// Some text of a file was read, but perhaps wrongly.
    void warned(const QString& warning);
    /// With a message for each file that could not be read, or not to its end.
    void finished(const QStringList& failures);

private:
    class Job;

    BackgroundWork work_;
};

} // namespace flipside
