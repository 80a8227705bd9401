#include "controller/desktop/library/library_screen.h"

#include "controller/core/library/open_library.h"
#include "controller/core/library/store/backups.h"
#include "controller/core/library/store/search.h"
#include "controller/core/play/live_game.h"
#include "controller/desktop/library/open_controller.h"
#include "controller/desktop/play/play_screen.h"
#include "controller/desktop/shell/shell.h"
#include "view/common/prompt.h"
#include "view/library/library_commands.h"
#include "view/shell/shell_commands.h"

#include <QGuiApplication>

namespace flipside {

void LibraryScreen::install(Shell& shell) {
    const auto list = [&shell](const GameFilter& filter) {
        shell.navigator.screen<LibraryScreen>().list(filter);
    };
    shell.everywhere.bind(LibraryCommands::library,
                          {[&shell] { shell.navigator.show<LibraryScreen>(); }});
    shell.everywhere.bind(LibraryCommands::myGames, {[list] { list({}); }});
    connect(&shell.navigator.screen<PlayScreen>(), &PlayScreen::gamesChosen, &shell.navigator,
            list);
    connect(&shell.opener, &OpenController::importWanted, &shell.navigator,
            [&shell](const GameSource& source) {
                auto& screen = shell.navigator.screen<LibraryScreen>();
                screen.page_->showTab(0);
                shell.navigator.show(screen);
                screen.transfers_.import(source);
            });
}

LibraryScreen::LibraryScreen(Shell& shell)
    : Screen(shell.window), shell_(shell), page_(new LibraryPage(window().commands(), &window())),
      transfers_(shell, page_->transferStrip()), games_(shell, *page_) {
    addTab(games_);
    addTab(report_);
    addTab(preparation_);
    adopt(transfers_);
    bindCommands();
    followLibrary();
    followReview();
    page_->addMenu(page_->collections(),
                   {LibraryCommands::addFiles, LibraryCommands::renameCollection,
                    LibraryCommands::deleteCollection});
    connect(&transfers_, &Transfers::said, this, &LibraryScreen::tell);
    connect(&games_, &GamesTab::exportWanted, &transfers_, &Transfers::askWhereToExport);
    connect(page_, &LibraryPage::tabChosen, this, [this] {
        std::ranges::for_each(tabs_, &LibraryTab::leave);
        news_.reset();
        showLibrary();
        emit changed();
    });
    // Another window, or the command line, may have been at work.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this,
            [this](Qt::ApplicationState state) {
                if (isShown() && state == Qt::ApplicationActive) {
                    shell_.library.refresh();
                }
            });
}

void LibraryScreen::addTab(LibraryTab& tab) {
    tabs_.push_back(&tab);
    adopt(tab);
    page_->addTab(tab.title(), tab.page());
    connect(&tab, &Controller::changed, this, &LibraryScreen::showStatus);
}

void LibraryScreen::bindCommands() {
    OpenLibrary& library = shell_.library;
    bind(ShellCommands::undo,
         {[&library] { library.undo(); }, [&library] { return library.canUndo(); }});
    bind(ShellCommands::redo,
         {[&library] { library.redo(); }, [&library] { return library.canRedo(); }});
    bind(LibraryCommands::search,
         {[this] { page_->filterBar().words().setFocus(Qt::ShortcutFocusReason); }});
    bind(LibraryCommands::clearFilter,
         {[&library] { library.setFilter({.collection = library.filter().collection}); }});
    bind(LibraryCommands::ownNames,
         {[this] { askForOwnNames(); }, [&library] { return library.isRead(); }});
    const auto isImported = [&library] { return library.filter().collection != myGames; };
    bind(LibraryCommands::renameCollection, {[this] { askForName(); }, isImported});
    bind(LibraryCommands::deleteCollection,
         {[&library] {
              library.edit(tr("Deleted the collection %1.").arg(library.collectionName()),
                           library_edits::deleteCollection(library.filter().collection));
          },
          isImported});
    bind(LibraryCommands::declineBackup, {[this] {
             news_.reset();
             shell_.library.change(Backups::endOffer);
         }});
}

void LibraryScreen::followLibrary() {
    OpenLibrary& library = shell_.library;
    const auto choose = [this](const GameFilter& filter) {
        news_.reset();
        shell_.library.setFilter(filter);
    };
    connect(&page_->filterBar(), &FilterBar::edited, this, choose);
    connect(&page_->collections(), &CollectionList::chosen, this,
            [choose](CollectionId collection) { choose({.collection = collection}); });
    connect(&library, &OpenLibrary::changed, this, &LibraryScreen::showLibrary);
    connect(&library, &OpenLibrary::filterChanged, this, [this] {
        page_->filterBar().showFilter(shell_.library.filter());
        showLibrary();
    });
    connect(&library, &OpenLibrary::historyChanged, this, &Screen::changed);
    connect(&library, &OpenLibrary::edited, this, [this](const QString& done, bool isUndo) {
        // The other tabs show what has come of an edit themselves.
        if (&currentTab() != &games_ && !isUndo) {
            return;
        }
        tell({isUndo ? tr("Undone: %1").arg(done) : done,
              Banner::Tone::Praise,
              {isUndo ? ShellCommands::redo : ShellCommands::undo}});
    });
    connect(&library, &OpenLibrary::failed, this,
            [this](const QString& message) { tell({message, Banner::Tone::Warning}); });
}

void LibraryScreen::followReview() {
    BulkReview& review = shell_.library.bulkReview();
    connect(&page_->reviewStrip().button(0), &QPushButton::clicked, this,
            [&review] { review.isWanted() ? review.pause() : review.start(); });
    connect(&page_->reviewStrip().button(1), &QPushButton::clicked, this, [this, &review] {
        review.pause();
        shell_.library.change(BulkReview::emptyQueue);
    });
}

QList<Command> LibraryScreen::toolbar() const {
    using C = LibraryCommands;
    return {ShellCommands::backToGame,
            ShellCommands::undo,
            ShellCommands::redo,
            C::importFiles,
            C::reviewGames,
            C::editDetails,
            C::moveGames,
            C::exportGames,
            C::deleteGames};
}

void LibraryScreen::enter() {
    shell_.opener.withdrawComplaint();
    news_.reset();
    const Session& session = shell_.game.session();
    page_->filterBar().setBoard({&session.game(), session.state().board()});
    page_->filterBar().showFilter(shell_.library.filter());
    shell_.library.refresh();
}

void LibraryScreen::leave() {
    currentTab().leave();
}

Screen::Handover LibraryScreen::handOver() const {
    return [tab = page_->currentTab()](Shell& next) {
        next.navigator.screen<LibraryScreen>().page_->showTab(tab);
        next.navigator.show<LibraryScreen>();
    };
}

bool LibraryScreen::isIdle() const {
    return Screen::isIdle() && suggestions_.isIdle() && !page_->filterBar().isTyping();
}

void LibraryScreen::list(const GameFilter& filter) {
    shell_.library.setFilter(filter);
    page_->showTab(0);
    emit wanted();
}

void LibraryScreen::showLibrary() {
    const OpenLibrary& library = shell_.library;
    if (!isShown() || !library.isRead()) {
        return;
    }
    page_->collections().showCollections(library.overview().collections, Library::nameOf,
                                         library.filter().collection);
    currentTab().refresh();
    suggestPlayers();
    showReview();
    showStatus();
}

void LibraryScreen::showReview() {
    const auto [done, total] = shell_.library.overview().review;
    if (total == 0) {
        page_->reviewStrip().hide();
        return;
    }
    const bool isRunning = shell_.library.bulkReview().isWanted();
    const QString text = isRunning ? tr("Reviewing in the background: %L1 of %L2 games done.")
                                   : tr("The review is paused: %L1 of %L2 games done.");
    page_->reviewStrip().showTask(text.arg(done).arg(total), 1.0 * done / total,
                                  {isRunning ? tr("Pause") : tr("Resume"), tr("Stop")});
}

void LibraryScreen::suggestPlayers() {
    const CollectionInfo* chosen = shell_.library.collection();
    if (chosen && std::exchange(suggested_, *chosen) != *chosen) {
        shell_.library.ask(
            suggestions_,
            [id = chosen->id](Library& library, const std::stop_token& /*stop*/) {
                return playersIn(library, id);
            },
            [this](const QStringList& names) { page_->filterBar().suggestPlayers(names); });
    }
}

void LibraryScreen::askForName() {
    OpenLibrary& library = shell_.library;
    prompt(window(),
           {tr("Rename Collection"), tr("Its new name:"), tr("Rename"), library.collectionName()},
           [&library, collection = library.filter().collection](const QString& name) {
               library.edit(tr("Renamed the collection to %1.").arg(name),
                            library_edits::renameCollection(collection, name));
           });
}

void LibraryScreen::askForOwnNames() {
    OpenLibrary& library = shell_.library;
    prompt(window(),
           {.title = tr("My Names"),
            .question = tr("The names under which you play, one on each line:"),
            .verb = tr("Save"),
            .text = library.overview().ownNames.join('\n'),
            .takesLines = true},
           [&library](const QString& lines) {
               library.edit(tr("Changed your names."),
                            library_edits::setOwnNames(lines.split('\n', Qt::SkipEmptyParts)));
           });
}

void LibraryScreen::tell(const Announcement& news) {
    news_ = news;
    showStatus();
}

void LibraryScreen::showStatus() {
    const OpenLibrary::Overview& overview = shell_.library.overview();
    const QString loss =
        overview.damaged.isEmpty()
            ? tr("Your library was missing, so this is a new one.")
            : tr("Your library was damaged, and is kept as %1.").arg(overview.damaged);
    if (news_ && (news_->tone != Banner::Tone::Warning || overview.damaged.isEmpty())) {
        announce(*news_);
    } else if (overview.backup) {
        announce({loss + ' ' +
                      tr("There is a backup of %1.")
                          .arg(QLocale().toString(*overview.backup, QLocale::ShortFormat)),
                  Banner::Tone::Warning,
                  {LibraryCommands::restoreBackup, LibraryCommands::declineBackup}});
    } else if (!overview.damaged.isEmpty()) {
        announce({loss + ' ' + tr("There is no backup."),
                  Banner::Tone::Warning,
                  {LibraryCommands::declineBackup}});
    } else {
        announce(currentTab().status());
    }
    emit changed();
}

} // namespace flipside
