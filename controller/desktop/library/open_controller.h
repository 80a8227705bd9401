#pragma once

#include "controller/core/library/game_loader.h"
#include "controller/core/library/open_collection.h"
#include "controller/desktop/shell/alerter.h"
#include "controller/desktop/shell/controller.h"

namespace flipside {

class FileDialogs;
class GameListDialog;
class LiveGame;

/// Brings games into the window. One game opens at once, and several are listed.
class OpenController : public Controller {
    Q_OBJECT

public:
    OpenController(LiveGame& game, MainWindow& window, const FileDialogs& dialogs);
    ~OpenController() override;

    /// Without a character set, each file says.
    void openPaths(const QStringList& paths, const std::string& charset = {});
    /// The files that it names, or else its text.
    void openData(const QMimeData* data);

    bool isIdle() const override { return loader_.isIdle(); }
    bool isLoading() const { return request_.isLoading; }

    const OpenCollection& collection() const { return collection_; }
    /// Lists some of its games. They then open where so many squares are empty.
    void listOnly(const std::vector<int>& places, int empties);

signals:

    void puzzleOpened(const flipside::Puzzle& puzzle);

private:
    struct Request {
        QString title;
        QStringList paths;
        /// For a folder, whatever it holds.
        bool alwaysLists = false;
        std::string charset;
        QString warning;
        bool isLoading = false;
        bool isListing = false;
        std::vector<GameBatch> waiting;
        std::size_t games = 0;
    };

    void bindCommands();
    void begin(Request request);
    void showMyGames();
    void returnToList();
    void loadMyGames();
    void receive(const GameBatch& batch, double progress);
    void finish(const QStringList& failures);
    void deleteGame(const QString& path);
    void startListing();
    GameListDialog& list();
    /// Save asks where to, unless the game is all that its file holds.
    void open(const ListedGame& game, const std::string& charset, bool isAlone = false);
    QString describe(const ListedGame& game) const;

    LiveGame& game_;
    MainWindow& window_;
    const FileDialogs& dialogs_;
    Alerter alerter_{window_};
    Request request_;
    OpenCollection collection_;
    std::string collectionCharset_;
    /// A bad game whose legal part has been offered.
    std::shared_ptr<const ListedGame> offered_;
    std::string offeredCharset_;
    /// Made when it is first needed, to keep the launch quick.
    GameListDialog* list_ = nullptr;

    int emptiesToOpenAt_ = 0;
    GameLoader loader_;
};

} // namespace flipside
