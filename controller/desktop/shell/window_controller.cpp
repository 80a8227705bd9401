#include "controller/desktop/shell/window_controller.h"

#include "controller/core/library/open_library.h"
#include "controller/core/storage/work_store.h"
#include "controller/core/training/open_training.h"
#include "controller/desktop/library/library_screen.h"
#include "controller/desktop/screens.h"
#include "view/play/rules_dialog.h"
#include "view/shell/about_dialog.h"
#include "view/shell/shell_commands.h"

#include <QCloseEvent>
#include <QTimer>

namespace flipside {
namespace {

LiveGame::Setup gameSetupOf(const Launch& launch, WorkStore& store) {
    const TurnOptions turns{launch.limits, launch.pacing};
    return {launch.options, launch.seed, turns, &store, launch.now};
}

} // namespace

struct WindowController::Work {
    Work(const Launch& launch, const Settings& settings)
        : store(launch.dataPath), library(store, launch.limits),
          training(store, {launch.limits, launch.cardDelay, launch.today}),
          game(gameSetupOf(launch, store)) {
        game.setEngines(settings.engines);
        warnings = game.restore(launch.resumes);
    }

    WorkStore store;
    OpenLibrary library;
    OpenTraining training;
    LiveGame game;
    /// Until a window has shown them.
    QStringList warnings;
    bool hasUsedBoard = false;
};

WindowController::WindowController(SettingsStore& settings, const Launch& launch,
                                   std::shared_ptr<Work> work)
    : launch_(launch),
      work_(work ? std::move(work) : std::make_shared<Work>(launch, settings.get())),
      dialogs_(window_, settings), game_(work_->game), unsaved_(work_->store, window_, dialogs_),
      opener_(game_, window_, dialogs_), stepper_(work_->library, game_),
      preferences_(window_, settings), glossary_(window_), navigator_(window_, shell_),
      shell_{window_, navigator_,     *this,           settings, dialogs_, work_->store, game_,
             opener_, work_->library, work_->training, stepper_, launch_,  glossary_} {
    adopt(opener_);
    adopt(unsaved_);
    adopt(stepper_);
    bindWindowCommands();
    connect(&window_.commands(), &Commands::triggered, this, [this](Command command) {
        work_->hasUsedBoard = work_->hasUsedBoard || isOnBoard();
        if (const Binding* binding = enabledBinding(command)) {
            binding->run();
        }
        showCommands();
    });
    connect(&window_, &MainWindow::escaped, this, &WindowController::goBack);
    connect(&window_, &MainWindow::closing, this, &WindowController::close);
    connect(&navigator_, &Navigator::added, &preferences_, &Preferences::apply);
    window_.restoreGeometry(settings.get().windowGeometry);

    connect(&settings, &SettingsStore::changed, this,
            [this] { game_.setEngines(shell_.settings.get().engines); });
    if (const QStringList warnings = std::exchange(work_->warnings, {}); !warnings.isEmpty()) {
        window_.alert(warnings.front());
    }
    installScreens(shell_);
    showCommands();
    connect(this, &Controller::changed, this, &WindowController::showCommands);
    connect(&navigator_, &Navigator::changed, this, &WindowController::showCommands);
    connect(&settings, &SettingsStore::changed, this, &WindowController::showCommands);
    followLibrary();
    putPlayFirst();
    if (!launch.files.isEmpty()) {
        // Once the window is up, so that a large file does not hold it back.
        QTimer::singleShot(0, this, [this] { opener_.openPaths(launch_.files, launch_.charset); });
    }
}

void WindowController::followLibrary() {
    OpenLibrary& library = work_->library;
    connect(&library, &OpenLibrary::failed, this, [this](const QString& message) {
        if (!navigator_.shown<LibraryScreen>()) {
            window_.alert(message);
        }
    });
    QTimer::singleShot(launch_.reviewDelay, this, [&library] { library.resumeReview(); });
}

void WindowController::putPlayFirst() {
    BulkReview& review = work_->library.bulkReview();
    CardMaker& cards = work_->training.cardMaker();
    // No signal tells when a search ends, so the board is watched while there is background work.
    auto* watch = new QTimer(this);
    watch->setInterval(50);
    connect(watch, &QTimer::timeout, this, [this, &review, &cards] {
        const bool isAtBoard = !navigator_.shown<LibraryScreen>();
        const bool isBusy = game_.isThinking() || (isAtBoard && !navigator_.current().isIdle());
        review.giveWay(isBusy);
        cards.giveWay(isBusy);
    });
    const auto follow = [watch, &review, &cards] {
        review.isWanted() || cards.isWorking() ? watch->start() : watch->stop();
    };
    connect(&review, &BulkReview::progressed, watch, follow);
    connect(&cards, &CardMaker::workingChanged, watch, follow);
    follow();
}

void WindowController::close(QCloseEvent* event) {
    // Leaving saves the last of a screen's work.
    navigator_.current().setShown(false);
    if (!unsaved_.allowsQuitting()) {
        event->ignore();
        navigator_.current().setShown(true);
        return;
    }
    // A stored window marks a player of release 1, who would not be welcomed.
    if (shell_.settings.get().lastScreen != LastScreen::None) {
        shell_.settings.change(
            [this](Settings& stored) { stored.windowGeometry = window_.saveGeometry(); });
    }
}

std::shared_ptr<WindowController::Work> WindowController::closeForReplacement() {
    unsaved_.stopAsking();
    window_.close();
    return work_;
}

bool WindowController::isIdle() const {
    return Controller::isIdle() && !game_.isThinking() && work_->library.isIdle() &&
           work_->training.isIdle() && std::ranges::all_of(navigator_.screens(), &Screen::isIdle);
}

void WindowController::bindWindowCommands() {
    bind(ShellCommands::preferences, {[this] { preferences_.showDialog(); }});
    bind(ShellCommands::backToGame,
         {[this] { navigator_.show(navigator_.first()); }, [this] { return !isOnBoard(); }});
    bind(ShellCommands::dismiss, {[this] { window_.dismissAlert(); }});
    bind(ShellCommands::fullScreen,
         {[this] { window_.setWindowState(window_.windowState() ^ Qt::WindowFullScreen); },
          {},
          [this] { return window_.isFullScreen(); }});
    bind(ShellCommands::rules,
         {[this] { openDialog<RulesDialog>(game_.session().game(), &window_); }});
    bind(ShellCommands::about, {[this] { openDialog<AboutDialog>(&window_); }});
    bind(ShellCommands::quit, {[this] { window_.close(); }});
}

const Binding* WindowController::findBinding(Command command) const {
    for (const Bindings* bound : {&navigator_.current().bindings(), &bindings()}) {
        if (const auto found = bound->find(command); found != bound->end()) {
            return &found->second;
        }
    }
    return nullptr;
}

const Binding* WindowController::enabledBinding(Command command) const {
    const Binding* binding = findBinding(command);
    return binding && (!binding->isEnabled || binding->isEnabled()) ? binding : nullptr;
}

bool WindowController::isOnBoard() const {
    return &navigator_.current() == &navigator_.first();
}

QList<Command> WindowController::toolbar() const {
    QList<Command> commands = navigator_.current().toolbar();
    // There is no going back to a game that has been neither seen nor begun.
    if (!work_->hasUsedBoard && game_.session().isBlank()) {
        commands.removeAll(&ShellCommands::backToGame);
    }
    return commands;
}

void WindowController::goBack() {
    const QList<Command> buttons = toolbar();
    const auto back = std::ranges::find_if(
        buttons, [](Command command) { return command && command().isWayBack; });
    if (back != buttons.end()) {
        window_.commands()[*back]->trigger();
    } else if (!isOnBoard()) {
        window_.commands()[ShellCommands::home]->trigger();
    }
}

void WindowController::showCommands() {
    const Screen& screen = navigator_.current();
    for (const Bindings* bound : {&screen.bindings(), &bindings()}) {
        for (const auto& entry : *bound) {
            window_.commands().add(entry.first);
        }
    }
    for (const auto& [command, action] : window_.commands().all()) {
        const Binding* binding = findBinding(command);
        action->setVisible(binding != nullptr);
        action->setEnabled(enabledBinding(command) != nullptr);
        action->setChecked(binding && binding->isChecked && binding->isChecked());
    }
    window_.setWindowTitle(screen.title());
    window_.setToolbar(QList<Command>{ShellCommands::home} + toolbar());
    window_.tidyMenus();
}

} // namespace flipside
