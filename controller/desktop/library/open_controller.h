#pragma once

#include "controller/core/library/game_loader.h"
#include "controller/core/library/open_collection.h"
#include "controller/desktop/play/game_controller.h"
#include "controller/desktop/shell/file_dialogs.h"
#include "model/records/listed_game.h"
#include "view/library/game_list_dialog.h"

namespace flipside {

/// Brings games into the window. One game opens at once, and several are listed.
class OpenController : public QObject {
    Q_OBJECT

public:
    OpenController(GameController& games, const FileDialogs& dialogs);

    /// These hold in every scene.
    Bindings bindings();

    void openPaths(const QStringList& paths);
    /// The files that it names, or else its text.
    void openData(const QMimeData* data);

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
        bool isLoading = false;
        bool isListing = false;
        std::vector<GameBatch> waiting;
        std::size_t games = 0;
    };

    void begin(Request request);
    void showMyGames();
    void returnToList();
    void loadMyGames();
    void receive(const GameBatch& batch, double progress);
    void finish(const QStringList& failures);
    void deleteGame(const QString& path);
    void startListing();
    GameListDialog& list();
    void open(const ListedGame& game, const QString& savePath = {});
    QString describe(const ListedGame& game) const;

    GameController& games_;
    const FileDialogs& dialogs_;
    Alerter alerter_{games_.window()};
    Request request_;
    OpenCollection collection_;
    /// A bad game whose legal part has been offered.
    std::optional<ListedGame> offered_;
    /// Made when it is first needed, to keep the launch quick.
    GameListDialog* list_ = nullptr;

    int emptiesToOpenAt_ = 0;
    GameLoader loader_;
};

} // namespace flipside
