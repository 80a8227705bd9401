#include "controller/desktop/window_controller.h"

#include "view/dialogs/about_dialog.h"
#include "view/theme.h"

#include <QApplication>

namespace flipside {

WindowController::WindowController(SettingsStore& settings, const Launch& launch)
    : settings_(settings), games_(window_, settings, launch) {
    bindWindowCommands();
    for (const auto& [command, action] : window_.commands().all()) {
        connect(action, &QAction::triggered, this, [this, command] {
            if (const Binding* binding = enabledBinding(command)) {
                binding->run();
            }
            refresh();
        });
    }
    connect(&settings, &SettingsStore::changed, this, &WindowController::applyColorScheme);
    connect(&games_, &Scene::changed, this, &WindowController::refresh);
    connect(&window_, &MainWindow::closing, this, [this] {
        scene_->leave();
        settings_.change(
            [this](Settings& stored) { stored.windowGeometry = window_.saveGeometry(); });
    });

    applyColorScheme();
    window_.restoreGeometry(settings.get().windowGeometry);
    showScene(games_);
}

void WindowController::bindWindowCommands() {
    const auto bindSwitch = [this](Command command, bool Settings::* flag) {
        bindings_[command] = {[this, flag] {
                                  settings_.change([flag](Settings& settings) {
                                      settings.*flag = !(settings.*flag);
                                  });
                              },
                              {},
                              [this, flag] { return settings_.get().*flag; }};
    };
    const auto bindColors = [this](Command command, ColorScheme scheme) {
        bindings_[command] = {
            [this, scheme] {
                settings_.change([scheme](Settings& settings) { settings.colorScheme = scheme; });
            },
            {},
            [this, scheme] { return settings_.get().colorScheme == scheme; }};
    };
    bindSwitch(Command::ShowMoves, &Settings::showMoves);
    bindSwitch(Command::Animate, &Settings::animate);
    bindColors(Command::SystemColors, ColorScheme::System);
    bindColors(Command::LightColors, ColorScheme::Light);
    bindColors(Command::DarkColors, ColorScheme::Dark);
    bindings_[Command::FullScreen] = {
        [this] { window_.setWindowState(window_.windowState() ^ Qt::WindowFullScreen); },
        {},
        [this] { return window_.isFullScreen(); }};
    bindings_[Command::About] = {[this] { openDialog<AboutDialog>(&window_); }};
    bindings_[Command::Quit] = {[this] { window_.close(); }};
}

void WindowController::showScene(Scene& scene) {
    if (scene_ == &scene) {
        return;
    }
    if (scene_) {
        scene_->leave();
    }
    scene_ = &scene;
    window_.showPage(scene.page());
    scene.enter();
    refresh();
}

const Binding* WindowController::findBinding(Command command) const {
    for (const Bindings* bindings : {&scene_->bindings(), &bindings_}) {
        if (const auto found = bindings->find(command); found != bindings->end()) {
            return &found->second;
        }
    }
    return nullptr;
}

const Binding* WindowController::enabledBinding(Command command) const {
    const Binding* binding = findBinding(command);
    return binding && (!binding->isEnabled || binding->isEnabled()) ? binding : nullptr;
}

void WindowController::refresh() {
    window_.setWindowTitle(scene_->title());
    window_.setToolbar(scene_->toolbar());
    for (const auto& [command, action] : window_.commands().all()) {
        const Binding* binding = findBinding(command);
        action->setEnabled(enabledBinding(command) != nullptr);
        action->setChecked(binding && binding->isChecked && binding->isChecked());
    }
    window_.difficultyMenu().menuAction()->setEnabled(enabledBinding(Command::Difficulty) !=
                                                      nullptr);
}

void WindowController::applyColorScheme() {
    const ColorScheme scheme = settings_.get().colorScheme;
    if (std::exchange(colorScheme_, scheme) == scheme) {
        return;
    }
    // A palette with nothing set hands the choice back to the system.
    if (scheme == ColorScheme::System) {
        QApplication::setPalette(QPalette());
    } else {
        QApplication::setPalette(scheme == ColorScheme::Dark ? darkPalette() : lightPalette());
    }
}

} // namespace flipside
