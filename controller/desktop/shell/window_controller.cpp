#include "controller/desktop/shell/window_controller.h"

#include "controller/desktop/screens.h"
#include "view/shell/about_dialog.h"
#include "view/shell/shell_commands.h"

#include <QTimer>

namespace flipside {

WindowController::WindowController(SettingsStore& settings, const Launch& launch)
    : launch_(launch), dialogs_(window_, settings), game_({launch.options,
                                                           launch.seed,
                                                           {launch.limits, launch.pacing},
                                                           launch.dataPath,
                                                           launch.now}),
      opener_(game_, window_, dialogs_), preferences_(window_, settings),
      navigator_(window_, shell_),
      shell_{window_, navigator_, *this, settings, dialogs_, game_, opener_, launch_} {
    adopt(opener_);
    bindWindowCommands();
    connect(&window_.commands(), &Commands::triggered, this, [this](Command command) {
        if (const Binding* binding = enabledBinding(command)) {
            binding->run();
        }
        showCommands();
    });
    connect(&window_, &MainWindow::closing, this, [this] {
        navigator_.current().leave();
        shell_.settings.change(
            [this](Settings& stored) { stored.windowGeometry = window_.saveGeometry(); });
    });
    connect(&navigator_, &Navigator::added, &preferences_, &Preferences::apply);
    window_.restoreGeometry(settings.get().windowGeometry);

    game_.setEngines(settings.get().engines);
    connect(&settings, &SettingsStore::changed, this,
            [this] { game_.setEngines(shell_.settings.get().engines); });
    if (const QStringList warnings = game_.restore(launch.resumes); !warnings.isEmpty()) {
        window_.alert(warnings.front());
    }
    installScreens(shell_);
    showCommands();
    connect(this, &Controller::changed, this, &WindowController::showCommands);
    connect(&navigator_, &Navigator::changed, this, &WindowController::showCommands);
    connect(&settings, &SettingsStore::changed, this, &WindowController::showCommands);
    if (!launch.files.isEmpty()) {
        // Once the window is up, so that a list of games opens above it.
        QTimer::singleShot(0, this, [this] { opener_.openPaths(launch_.files); });
    }
}

bool WindowController::isIdle() const {
    return Controller::isIdle() && !game_.isThinking() &&
           std::ranges::all_of(navigator_.screens(), &Screen::isIdle);
}

void WindowController::bindWindowCommands() {
    bind(ShellCommands::preferences, {[this] { preferences_.showDialog(); }});
    bind(ShellCommands::backToGame,
         {[this] { navigator_.show(navigator_.home()); },
          [this] { return &navigator_.current() != &navigator_.home(); }});
    bind(ShellCommands::dismiss, {[this] { window_.dismissAlert(); }});
    bind(ShellCommands::fullScreen,
         {[this] { window_.setWindowState(window_.windowState() ^ Qt::WindowFullScreen); },
          {},
          [this] { return window_.isFullScreen(); }});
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
    window_.setToolbar(screen.toolbar());
    window_.tidyMenus();
}

} // namespace flipside
