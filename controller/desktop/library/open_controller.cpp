#include "controller/desktop/library/open_controller.h"

#include "controller/core/library/file_guard.h"
#include "controller/core/library/game_files.h"
#include "controller/core/play/live_game.h"
#include "controller/core/storage/work_store.h"
#include "controller/desktop/board/commentary.h"
#include "controller/desktop/shell/file_dialogs.h"
#include "model/records/listed_game.h"
#include "view/library/game_list_dialog.h"
#include "view/library/library_commands.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace flipside {

OpenController::OpenController(LiveGame& game, MainWindow& window, const FileDialogs& dialogs)
    : game_(game), window_(window), dialogs_(dialogs) {
    bindCommands();
    connect(&window, &MainWindow::dropped, this, &OpenController::openData);
    connect(&window, &MainWindow::recentFileChosen, this,
            [this](const QString& path) { openPaths({path}); });
    // A complaint about a file ends when the player turns to something else.
    connect(&game, &LiveGame::replaced, this, [this] { alerter_.withdraw(); });
    connect(&loader_, &GameLoader::gamesRead, this, &OpenController::receive);
    connect(&loader_, &GameLoader::warned, this,
            [this](const QString& warning) { request_.warning = warning; });
    connect(&loader_, &GameLoader::finished, this, &OpenController::finish);
    connect(&loader_, &GameLoader::puzzleRead, this, [this](const Puzzle& puzzle) {
        request_.isLoading = false;
        if (!request_.paths.isEmpty()) {
            dialogs_.remember(request_.paths.front());
        }
        alerter_.withdraw();
        emit puzzleOpened(puzzle);
    });
}

// The list reads the collection, and must not outlive it.
OpenController::~OpenController() {
    delete list_;
}

void OpenController::bindCommands() {
    bind(LibraryCommands::open, {[this] {
             dialogs_.askToOpen(
                 tr("Open"),
                 {tr("Games and puzzles") +
                      " (*.sgf *.ggf *.pgn *.wtb *.obf *.json *.txt *.csv *.tsv *.non)",
                  tr("All files") + " (*)"},
                 std::bind_front(&OpenController::openPaths, this));
         }});
    bind(LibraryCommands::openFolder, {[this] {
             dialogs_.askForFolder(tr("Open Folder"),
                                   [this](const QStringList& paths) { openPaths(paths); });
         }});
    bind(LibraryCommands::myGames, {[this] { showMyGames(); }});
    bind(LibraryCommands::showList,
         {[this] { returnToList(); }, [this] { return list_ != nullptr; }});
    bind(LibraryCommands::paste, {[this] { openData(QGuiApplication::clipboard()->mimeData()); }});
    bind(LibraryCommands::openLegalPart,
         {[this] { open(*std::exchange(offered_, nullptr), offeredCharset_); },
          [this] { return offered_ != nullptr; }});
}

void OpenController::begin(Request request) {
    if (request_.isLoading && request_.isListing) {
        list().finishLoading(tr("Stopped early."));
        collection_.finishLoading();
    }
    request_ = std::move(request);
    request_.isLoading = true;
    if (request_.alwaysLists) {
        startListing();
    }
}

void OpenController::openPaths(const QStringList& paths, const std::string& charset) {
    if (paths.isEmpty()) {
        return;
    }
    const bool isOneFile = paths.size() == 1 && !QFileInfo(paths.front()).isDir();
    begin({paths.size() == 1 ? Files::nameOf(paths.front()) : tr("%n files", nullptr, paths.size()),
           paths, !isOneFile, charset});
    loader_.loadPaths(paths, game_.session().game(), charset);
}

void OpenController::openData(const QMimeData* data) {
    if (const QStringList paths = localFilesIn(data); !paths.isEmpty()) {
        openPaths(paths);
    } else {
        begin({tr("Pasted text")});
        loader_.loadText(request_.title, data ? data->text().toUtf8() : QByteArray(),
                         game_.session().game());
    }
}

void OpenController::showMyGames() {
    begin({.title = tr("My Games"), .alwaysLists = true});
    list().presentAsOwn();
    loadMyGames();
}

void OpenController::returnToList() {
    // My Games has changed with every game played since. The explorer's choice of games stays.
    if (list().isOwn() && !list().games().hasSubset()) {
        begin({.title = collection_.name(), .isListing = true});
        list().beginReloading();
        collection_.beginLoading(request_.title);
        loadMyGames();
    }
    list().present();
}

void OpenController::loadMyGames() {
    const QString folder = game_.store().myGamesPath();
    loader_.loadPaths(QFileInfo::exists(folder) ? QStringList{folder} : QStringList(),
                      defaultGame());
}

GameListDialog& OpenController::list() {
    if (!list_) {
        list_ = new GameListDialog(
            collection_.games(), [this](const ListedGame& game) { return describe(game); },
            Commentary::sideNames, &window_);
        connect(list_, &GameListDialog::chosen, this, [this](const ListedGame& game) {
            open(game, collectionCharset_);
            if (list_->games().hasSubset()) {
                game_.browse(game_.session().tree().lastWithEmpties(emptiesToOpenAt_));
            }
        });
        connect(list_, &GameListDialog::deletionConfirmed, this, &OpenController::deleteGame);
        connect(list_, &GameListDialog::loadingCancelled, this, [this] {
            loader_.cancel();
            request_.isLoading = false;
            list_->finishLoading(tr("Stopped early."));
            collection_.finishLoading();
        });
        emit changed();
    }
    return *list_;
}

void OpenController::deleteGame(const QString& path) {
    game_.store().removeGame(path, this, [this, path](const QString& failure) {
        if (failure.isEmpty()) {
            list_->followRemoval([&] { collection_.drop(path); });
        }
        list_->setRemark(failure);
    });
}

void OpenController::startListing() {
    alerter_.withdraw();
    request_.isListing = true;
    collectionCharset_ = request_.charset;
    list().beginLoading(request_.title);
    collection_.beginLoading(request_.title);
    list().present();
}

void OpenController::listOnly(const std::vector<int>& places, int empties) {
    emptiesToOpenAt_ = empties;
    list().showOnly(places);
    list().present();
}

void OpenController::receive(const GameBatch& batch, double progress) {
    request_.waiting.push_back(batch);
    request_.games += batch->size();
    if (request_.games > 1 && !request_.isListing) {
        startListing();
    }
    if (request_.isListing) {
        for (const GameBatch& games : std::exchange(request_.waiting, {})) {
            collection_.add(games);
        }
        list().showProgress(progress);
    }
}

void OpenController::finish(const QStringList& failures) {
    request_.isLoading = false;
    if (request_.games > 0 && request_.paths.size() == 1) {
        dialogs_.remember(request_.paths.front());
    }
    if (request_.isListing) {
        const bool areSeveral = failures.size() > 1;
        list().finishLoading(
            areSeveral ? tr("%n files could not be read. The first: %1", nullptr, failures.size())
                             .arg(failures.front())
                       : failures.value(0, request_.warning));
        collection_.finishLoading();
        return;
    }
    const auto batch = std::ranges::find_if(request_.waiting,
                                            [](const GameBatch& games) { return !games->empty(); });
    offered_ =
        batch == request_.waiting.end() ? nullptr : std::make_shared<ListedGame>((*batch)->front());
    offeredCharset_ = request_.charset;
    if (offered_ && !offered_->problem && failures.isEmpty()) {
        open(*std::exchange(offered_, nullptr), offeredCharset_, true);
        if (!request_.warning.isEmpty()) {
            alerter_.raise(request_.warning);
        }
        return;
    }
    const QString message = offered_ && offered_->problem ? describe(*offered_) : failures.value(0);
    if (offered_ && !offered_->record.game) {
        offered_.reset();
    }
    alerter_.raise(message,
                   offered_ ? QList<Command>{LibraryCommands::openLegalPart} : QList<Command>());
    emit changed();
}

void OpenController::open(const ListedGame& game, const std::string& charset, bool isAlone) {
    const QString path = game.path ? QString::fromStdString(*game.path) : QString();
    game_.open(game.record, game.problem ? QString() : path);
    if (path.isEmpty()) {
        return;
    }
    const QFileInfo file(path);
    const WrittenFormat* format = GameFiles::formatFor(path);
    // The files of My Games are saved by themselves.
    const bool savesThere = isAlone && format && format->keepsVariations &&
                            file.dir() != QDir(game_.store().myGamesPath());
    // A game in play takes its names from its seats, whatever the file says.
    GameRecord unedited = game.record;
    unedited.info = game_.record().info;
    game_.setSource(
        {savesThere ? file.absoluteFilePath() : QString(),
         std::make_shared<FileGuard>(FileGuard::Origin{file.absoluteFilePath(), game.fingerprint,
                                                       charset, std::move(unedited)})});
}

QString OpenController::describe(const ListedGame& game) const {
    return GameFiles::describe(game.path ? Files::nameOf(QString::fromStdString(*game.path))
                                         : tr("Pasted text"),
                               game.number, *game.problem);
}

} // namespace flipside
