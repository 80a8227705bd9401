#include "controller/desktop/shell/window_controller.h"

#include "model/records/session_record.h"
#include "model/records/sgf/sgf.h"
#include "view/shell/about_dialog.h"

#include <QClipboard>
#include <QGuiApplication>

namespace flipside {

WindowController::WindowController(SettingsStore& settings, const Launch& launch)
    : settings_(settings), dialogs_(window_, settings), games_(window_, settings, launch),
      opener_(games_, dialogs_), saver_(games_, dialogs_), study_(games_, opener_, settings),
      results_(games_, launch.dataPath), preferences_(window_, settings),
      speaker_(launch.soundProgram), launch_(launch), bindings_(opener_.bindings()) {
    bindWindowCommands();
    for (const auto& [command, action] : window_.commands().all()) {
        connect(action, &QAction::triggered, this, [this, command] {
            if (const Binding* binding = enabledBinding(command)) {
                binding->run();
            }
            refresh();
        });
    }
    connect(&games_, &GameController::played, this, &WindowController::makeSound);
    connect(&window_, &MainWindow::dropped, &opener_, &OpenController::openData);
    connect(&window_, &MainWindow::recentFileChosen, this,
            [this](const QString& path) { opener_.openPaths({path}); });
    connect(&window_, &MainWindow::closing, this, [this] {
        scene_->leave();
        settings_.change(
            [this](Settings& stored) { stored.windowGeometry = window_.saveGeometry(); });
    });

    window_.restoreGeometry(settings.get().windowGeometry);
    connect(&opener_, &OpenController::puzzleOpened, this,
            [this](const Puzzle& puzzle) { puzzles().solve(puzzle); });
    const QString lastPuzzle = settings.get().openPuzzle;
    adopt(games_);
    showScene(games_);
    connect(&settings, &SettingsStore::changed, this, &WindowController::showCommands);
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
        editor_->bind(Command::Paste, {[this] {
                          if (!editor_->paste(QGuiApplication::clipboard()->text())) {
                              bindings_[Command::Paste].run();
                          }
                      }});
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
    preferences_.apply();
    connect(&scene, &Scene::changed, this, &WindowController::refresh);
    connect(&scene, &Scene::wanted, this, [this, &scene] { showScene(scene); });
}

/// Without the names of the seats, which differ by language.
GameRecord WindowController::bareProgress() const {
    return progressRecordOf(games_.session(), games_.session().info());
}

WindowController::Handover WindowController::handover() {
    Handover state{bareProgress(), games_.filePath(), games_.page()->boardScene().isTurned()};
    if (scene_ == editor_.get()) {
        state.draft = editor_->shown();
    }
    return state;
}

void WindowController::takeOver(const Handover& handover) {
    // The newest autosave may be another window's, and saving may have been failing.
    if (writeSgf(bareProgress()) != writeSgf(handover.progress)) {
        games_.open(handover.progress, {});
    }
    games_.setFilePath(handover.filePath);
    games_.page()->boardScene().setTurned(handover.isBoardTurned);
    if (handover.draft) {
        showScene(editor());
        editor().replaceDraft(*handover.draft);
    }
}

void WindowController::makeSound() {
    const Session& session = games_.session();
    if (!settings_.get().sound) {
        return;
    }
    if (session.turn() == Turn::Over) {
        speaker_.play("end");
    } else {
        speaker_.play(session.followsPass() ? "pass" : "move");
    }
}

void WindowController::bindWindowCommands() {
    games_.bind(Command::EditPosition, {[this] { showScene(editor()); }});
    games_.bind(Command::RetryMistakes,
                {[this] { showScene(retrying()); },
                 [this] { return !Retry::mistakesIn(games_.session()).empty(); }});
    games_.bind(Command::AutoPass, preferences_.switchFor(&Settings::autoPass));
    games_.bind(Command::ShowMoves, preferences_.switchFor(&Settings::showMoves));
    games_.bind(Command::ShowOpening, preferences_.switchFor(&Settings::showOpening));
    games_.bind(Command::Sound, preferences_.switchFor(&Settings::sound));
    bindings_[Command::Preferences] = {[this] { preferences_.showDialog(); }};
    bindings_[Command::ShowStatistics] = {[this] { results_.showStatistics(); }};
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
    showCommands();
    rememberScene();
}

void WindowController::showCommands() {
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
        window_.gameMenu().setCurrent({});
    }
}

} // namespace flipside
