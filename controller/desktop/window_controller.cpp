#include "controller/desktop/window_controller.h"

#include "view/dialogs/about_dialog.h"
#include "view/theme.h"

#include <QApplication>

namespace flipside {

WindowController::WindowController(SettingsStore& settings, const Launch& launch)
    : settings_(settings), dialogs_(window_, settings), games_(window_, settings, launch),
      opener_(games_, dialogs_), saver_(games_, dialogs_), study_(games_, opener_, settings),
      launch_(launch), bindings_(opener_.bindings()) {
    bindWindowCommands();
    bindSettings();
    for (const auto& [command, action] : window_.commands().all()) {
        connect(action, &QAction::triggered, this, [this, command] {
            if (const Binding* binding = enabledBinding(command)) {
                binding->run();
            }
            refresh();
        });
    }
    connect(&settings, &SettingsStore::changed, this, &WindowController::applySettings);
    connect(&window_, &MainWindow::dropped, &opener_, &OpenController::openData);
    connect(&window_, &MainWindow::recentFileChosen, this,
            [this](const QString& path) { opener_.openPaths({path}); });
    connect(&window_, &MainWindow::closing, this, [this] {
        scene_->leave();
        settings_.change(
            [this](Settings& stored) { stored.windowGeometry = window_.saveGeometry(); });
    });

    applySettings();
    window_.restoreGeometry(settings.get().windowGeometry);
    connect(&opener_, &OpenController::puzzleOpened, this,
            [this](const Puzzle& puzzle) { puzzles().solve(puzzle); });
    const QString lastPuzzle = settings.get().openPuzzle;
    adopt(games_);
    showScene(games_);
    if (!launch.files.isEmpty()) {
        // Once the window is up, so that a list of games opens above it.
        QTimer::singleShot(0, this, [this] { opener_.openPaths(launch_.files); });
    } else if (launch.resumes && !lastPuzzle.isEmpty()) {
        puzzles().resume(lastPuzzle);
    }
}

PickerController& WindowController::puzzles() {
    if (!puzzles_) {
        puzzles_ =
            std::make_unique<PickerController>(window_, dialogs_, launch_.dataPath, launch_.seed);
        for (Scene* scene :
             std::array<Scene*, 3>{puzzles_.get(), &puzzles_->solving(), &puzzles_->drawing()}) {
            adopt(*scene);
        }
    }
    return *puzzles_;
}

void WindowController::rememberScene() {
    const auto* puzzle = qobject_cast<const PuzzleSceneController*>(scene_);
    const QString key = puzzle ? puzzle->work().key : QString();
    if (key != settings_.get().openPuzzle) {
        settings_.change([&](Settings& settings) { settings.openPuzzle = key; });
    }
}

EditorController& WindowController::editor() {
    if (!editor_) {
        editor_ = std::make_unique<EditorController>(games_);
        adopt(*editor_);
    }
    return *editor_;
}

RetryController& WindowController::retrying() {
    if (!retrying_) {
        retrying_ = std::make_unique<RetryController>(games_, settings_);
        adopt(*retrying_);
    }
    return *retrying_;
}

void WindowController::adopt(Scene& scene) {
    window_.addPage(scene.page());
    connect(&scene, &Scene::changed, this, &WindowController::refresh);
    connect(&scene, &Scene::wanted, this, [this, &scene] { showScene(scene); });
}

void WindowController::bindSettings() {
    const auto bindSwitch = [this](Command command, bool Settings::* flag) {
        const Binding binding{[this, flag] {
                                  settings_.change([flag](Settings& settings) {
                                      settings.*flag = !(settings.*flag);
                                  });
                              },
                              {},
                              [this, flag] { return settings_.get().*flag; }};
        games_.bind(command, binding);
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
    bindSwitch(Command::ShowOpening, &Settings::showOpening);
    bindSwitch(Command::Animate, &Settings::animate);
    bindColors(Command::SystemColors, ColorScheme::System);
    bindColors(Command::LightColors, ColorScheme::Light);
    bindColors(Command::DarkColors, ColorScheme::Dark);
}

void WindowController::bindWindowCommands() {
    games_.bind(Command::EditPosition, {[this] { showScene(editor()); }});
    games_.bind(Command::RetryMistakes,
                {[this] { showScene(retrying()); },
                 [this] { return !Retry::mistakesIn(games_.session()).empty(); }});
    bindings_[Command::NewGame] = {[this] { games_.askForNewGame(); }};
    bindings_[Command::BackToGame] = {[this] { showScene(games_); },
                                      [this] { return scene_ != &games_; }};
    bindings_[Command::Puzzles] = {[this] { showScene(puzzles()); },
                                   [this] { return scene_ != puzzles_.get(); }};
    bindings_[Command::Dismiss] = {[this] { window_.dismissAlert(); }};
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
        action->setVisible(binding != nullptr);
        action->setEnabled(enabledBinding(command) != nullptr);
        action->setChecked(binding && binding->isChecked && binding->isChecked());
    }
    window_.tidyMenus();
    if (scene_ != &games_ && scene_ != editor_.get()) {
        window_.gameMenu().setCurrent(std::nullopt);
    }
    rememberScene();
}

void WindowController::applySettings() {
    window_.setRecentFiles(settings_.get().recentFiles);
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
