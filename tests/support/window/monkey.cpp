#include "tests/support/window/monkey.h"

#include "tests/support/disk.h"
#include "tests/support/library.h"
#include "tests/support/window/screen_checks.h"
#include "view/editor/editor_commands.h"
#include "view/engines/engine_dialog.h"
#include "view/library/library_commands.h"
#include "view/nonogram/puzzle_commands.h"
#include "view/play/play_commands.h"
#include "view/shell/shell_commands.h"
#include "view/training/openings/opening_commands.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPrintDialog>
#include <QScrollArea>

namespace flipside::test {
namespace {

constexpr std::array typedTexts{"f5d6c3d3c4", "Player 1", "<b>bold</b> & %1", "' OR 1=1 --", "12",
                                "tiger",      "d3"};

QString& qtWarning() {
    static QString text;
    return text;
}

void noteWarning(QtMsgType type, const QMessageLogContext& /*context*/, const QString& text) {
    // The offscreen platform says what it cannot do, and Qt Test that a key went to a widget
    // which that very key had disabled. Neither speaks of the program.
    if (type != QtDebugMsg && type != QtInfoMsg && !text.startsWith("This plugin does not") &&
        !text.startsWith("Keyboard event not accepted")) {
        qtWarning() = text;
    }
}

QString classOf(const QObject& object) {
    return QString(object.metaObject()->className()).section(':', -1);
}

QList<QWidget*> controlsIn(QWidget& top) {
    QList<QWidget*> controls;
    for (QObject* child : top.children()) {
        auto* widget = qobject_cast<QWidget*>(child);
        if (widget && widget->isVisible() && widget->isEnabled() && !widget->isWindow()) {
            if (widget->focusPolicy() != Qt::NoFocus || qobject_cast<QAbstractButton*>(widget)) {
                controls << widget;
            }
            controls += controlsIn(*widget);
        }
    }
    return controls;
}

QList<QDialog*> shownDialogs() {
    QList<QDialog*> dialogs;
    for (const QWindow* window : QGuiApplication::topLevelWindows()) {
        if (window->isVisible()) {
            dialogs << qobject_cast<QDialog*>(QWidget::find(window->winId()));
        }
    }
    dialogs.removeAll(nullptr);
    return dialogs;
}

/// The part that a mouse can reach, once the widget has been scrolled to.
QRect bringIntoSight(QWidget& widget) {
    for (QWidget* around = widget.parentWidget(); around; around = around->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(around)) {
            area->ensureWidgetVisible(&widget);
        }
    }
    return widget.visibleRegion().boundingRect();
}

/// Qt's file dialog asks and complains in boxes that run an event loop of their own.
void declineBoxOfFileDialog() {
    auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
    if (box && qobject_cast<QFileDialog*>(box->parentWidget())) {
        box->reject();
    }
}

} // namespace

Monkey::Monkey(std::uint64_t seed)
    : random_(seed), usualHandler_(qInstallMessageHandler(noteWarning)) {
    for (const char* name : {"games-1.sgf", "review-1.sgf", "clock-1.sgf", "puzzle-1.non",
                             "puzzle-2.non", "webpbn-1.xml", "settings-1.ini"}) {
        files_ << putFile(folder_.filePath(QString("files/") + name),
                          contentOf(sourcePath(QString("tests/samples/") + name)));
    }
    files_ << putFile(folder_.filePath("files/club.pgn"), manyGames(12, "f5 d6 c3 d3 c4 f4 f6"));
    files_ << folder_.filePath("files/picture.png");
    QIcon(":/faces/fox.svg").pixmap(32).save(files_.back());
    player_.emplace(launch());
    // A button's menu runs an event loop of its own, from which no action would return.
    QObject::connect(&popupWatch_, &QTimer::timeout, &popupWatch_, [this] {
        if (QWidget* popup = QApplication::activePopupWidget()) {
            actInPopup(*popup);
        }
    });
    popupWatch_.start(2);
    // A timer of its own, as an action in a popup may be what opened the box.
    auto* boxWatch = new QTimer(&popupWatch_);
    QObject::connect(boxWatch, &QTimer::timeout, declineBoxOfFileDialog);
    boxWatch->start(10);
}

Monkey::~Monkey() {
    qInstallMessageHandler(usualHandler_);
}

Launch Monkey::launch() const {
    Launch launch = quickLaunch();
    launch.dataPath = folder_.filePath("data");
    launch.limits.time = launch.cardDelay = std::chrono::milliseconds(5);
    return launch;
}

QStringList Monkey::unseenScreens() const {
    QStringList screens{"DrawingScreen", "DrillScreen",   "EditorScreen",     "HomeScreen",
                        "LearnScreen",   "LibraryScreen", "LineLessonScreen", "NewGameScreen",
                        "OpeningScreen", "PickerScreen",  "PlayScreen",       "ProgressScreen",
                        "SolvingScreen", "IdeaScreen"};
    screens.removeIf([this](const QString& name) { return visits_.contains(name); });
    return screens;
}

QString Monkey::act() {
    const QList<QDialog*> shown = shownDialogs();
    if (QWidget* popup = QApplication::activePopupWidget()) {
        actInPopup(*popup);
    } else if (auto* modal = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
        actInDialog(*modal);
    } else if (!shown.isEmpty() && random_.below(2) == 0) {
        actInDialog(*random_.pick(shown));
    } else {
        actOnScreen();
    }
    // Mostly the next action comes before background work has been heard of.
    if (random_.below(3) == 0) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    return fault();
}

QString Monkey::fault() {
    const QString fault = qtWarning().isEmpty() ? screenMismatch(*player_) : qtWarning();
    qtWarning().clear();
    return fault.isEmpty() ? fault
                           : classOf(player_->controller().navigator().current()) + ": " + fault;
}

void Monkey::note(const QString& action) {
    constexpr int kept = 6;
    lastActions_ = lastActions_.mid(lastActions_.size() < kept ? 0 : 1) << action;
}

QString Monkey::reopen() {
    player_->waitUntilSaved();
    player_.reset();
    player_.emplace(launch());
    player_->waitUntilLoaded();
    return player_->window().alertText() + fault();
}

void Monkey::actOnScreen() {
    // There is no window manager to do this when a dialog closes.
    if (!player_->window().isActiveWindow()) {
        player_->window().activateWindow();
        QCoreApplication::processEvents();
    }
    Screen& screen = player_->controller().navigator().current();
    ++visits_[classOf(screen)];
    const int roll = random_.below(1000);
    if (roll < 330) {
        useWidgetIn(*screen.page());
    } else if (roll < 560) {
        runCommand();
    } else if (roll < 780) {
        pressKeyIn(player_->window());
    } else if (roll < 960) {
        makeProgress();
    } else if (roll < 985) {
        travel();
    } else if (roll < 992) {
        QTest::qWait(10);
    } else if (roll < 995) {
        QGuiApplication::clipboard()->setText(random_.pick(typedTexts));
    } else if (roll < 998) {
        note("open a file");
        player_->controller().opener().openPaths({random_.pick(files_)});
    } else {
        player_->window().resize(520 + random_.below(500), 440 + random_.below(300));
    }
}

void Monkey::runCommand() {
    QList<QAction*> actions;
    for (const auto& [command, action] : player_->window().commands().all()) {
        if (action->isEnabled() && action->isVisible() && command != ShellCommands::quit &&
            command != ShellCommands::fullScreen) {
            actions << action;
        }
    }
    // In the order of their texts, as that of the commands is their addresses'.
    std::ranges::stable_sort(actions, {}, &QAction::text);
    // The commands that hold everywhere mostly leave the screen, and so come up less often.
    const Bindings& own = player_->controller().navigator().current().bindings();
    QAction* action = random_.pick(actions);
    for (int tries = 0;
         tries < 3 && std::ranges::none_of(
                          own,
                          [&](const auto& binding) {
                              return player_->window().commands()[binding.first] == action;
                          });
         ++tries) {
        action = random_.pick(actions);
    }
    note(action->text());
    action->trigger();
}

void Monkey::travel() {
    note("travel");
    if (random_.below(4) == 0) {
        player_->chooseLesson(random_.pick(shipped::lessons()).id);
        return;
    }
    if (random_.below(10) == 0) {
        player_->learn().card(LearnPage::Way::ByIdea).click();
        return;
    }
    player_->press(random_.pick(
        std::array{ShellCommands::home, ShellCommands::backToGame, LearnCommands::learn,
                   LibraryCommands::library, PuzzleCommands::puzzles, EditorCommands::editPosition,
                   LearnCommands::progress, OpeningCommands::openings, PlayCommands::newGame}));
}

/// Random clicks alone would seldom get to the end of a game or a lesson.
void Monkey::makeProgress() {
    note("progress");
    if (player_->isOn<PlayScreen>() && player_->session().turn() != Turn::Over) {
        player_->play(random_.pick(player_->session().state().legalMoves()));
    } else if (!player_->isOn<DrillScreen>()) {
        useWidgetIn(*player_->controller().navigator().current().page());
    } else if (const DrillRun& run = player_->run(); run.stage() != DrillRun::Stage::Asking) {
        player_->press(DrillCommands::next);
    } else if (const auto& answers = run.question().answers; !answers.empty()) {
        player_->clickOnBoard(random_.pick(answers));
    }
}

void Monkey::actInDialog(QDialog& dialog) {
    ++visits_[classOf(dialog)];
    // Those two would print on paper, and run whatever was typed as a program.
    const bool reachesOutside =
        qobject_cast<QPrintDialog*>(&dialog) || qobject_cast<EngineDialog*>(&dialog);
    const int roll = random_.below(10);
    if (auto* files = qobject_cast<QFileDialog*>(&dialog); files && roll > 0) {
        answer(*files);
    } else if (reachesOutside || roll == 0) {
        dialog.close();
    } else if (roll < 8) {
        useWidgetIn(dialog);
    } else {
        pressKeyIn(dialog);
    }
}

/// Only ever with a path of its own.
void Monkey::answer(QFileDialog& dialog) {
    QString path = random_.pick(files_);
    if (dialog.fileMode() == QFileDialog::Directory) {
        path = folder_.filePath("saved");
        QDir().mkpath(path);
    } else if (dialog.acceptMode() == QFileDialog::AcceptSave) {
        path = folder_.filePath("files/saved." + dialog.defaultSuffix());
        QFile::remove(path);
    }
    auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
    // A file that is selected in the list would count for more than the name.
    dialog.findChild<QAbstractItemView*>("listView")->clearSelection();
    note("choose " + QFileInfo(path).fileName());
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
}

void Monkey::actInPopup(QWidget& popup) {
    note("choose in " + classOf(popup));
    for (int down = random_.below(6); down > 0; --down) {
        QTest::keyClick(&popup, Qt::Key_Down);
    }
    const QPointer<QWidget> stillThere = &popup;
    // The menu bar has Quit, which would end the storm.
    const auto* menu = qobject_cast<QMenu*>(&popup);
    if (!menu || menu->activeAction() != player_->window().commands()[ShellCommands::quit]) {
        QTest::keyClick(popup.focusWidget() ? popup.focusWidget() : &popup, Qt::Key_Return);
    }
    if (stillThere) {
        popup.close();
    }
}

QPoint Monkey::pointIn(const QRect& area) {
    return area.topLeft() + QPoint{random_.below(area.width()), random_.below(area.height())};
}

void Monkey::useWidgetIn(QWidget& top) {
    const QList<QWidget*> controls = controlsIn(top);
    if (controls.isEmpty()) {
        return;
    }
    QWidget* widget = random_.pick(controls);
    note(classOf(*widget) + ' ' + widget->accessibleName() + widget->property("text").toString());
    if (auto* button = qobject_cast<QAbstractButton*>(widget)) {
        // It may be scrolled out of sight.
        button->click();
        return;
    }
    if (widget->testAttribute(Qt::WA_InputMethodEnabled) && random_.below(2) == 0) {
        QTest::keyClick(widget, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(widget, random_.pick(typedTexts));
        return;
    }
    if (const auto* area = qobject_cast<QAbstractScrollArea*>(widget)) {
        widget = area->viewport();
    }
    const QRect inSight = bringIntoSight(*widget);
    if (inSight.isEmpty()) {
        return;
    }
    QWindow* window = widget->window()->windowHandle();
    const QPoint from = widget->mapTo(widget->window(), pointIn(inSight));
    const QPoint to = widget->mapTo(widget->window(), pointIn(inSight));
    const Qt::MouseButton button = random_.below(8) == 0 ? Qt::RightButton : Qt::LeftButton;
    if (const int roll = random_.below(10); roll < 6) {
        QTest::mouseClick(window, button, {}, from);
    } else if (roll < 7) {
        QTest::mouseDClick(window, button, {}, from);
    } else {
        const QPointer<QWindow> stillThere = window;
        QTest::mousePress(window, button, {}, from);
        if (stillThere) {
            QTest::mouseMove(window, to);
        }
        if (stillThere) {
            QTest::mouseRelease(window, button, {}, to);
        }
    }
}

void Monkey::pressKeyIn(QWidget& top) {
    constexpr std::array keys{Qt::Key_Tab,    Qt::Key_Tab,       Qt::Key_Backtab, Qt::Key_Left,
                              Qt::Key_Right,  Qt::Key_Up,        Qt::Key_Down,    Qt::Key_Down,
                              Qt::Key_Space,  Qt::Key_Space,     Qt::Key_Return,  Qt::Key_Escape,
                              Qt::Key_Home,   Qt::Key_End,       Qt::Key_PageUp,  Qt::Key_PageDown,
                              Qt::Key_Delete, Qt::Key_Backspace, Qt::Key_D,       Qt::Key_X,
                              Qt::Key_2,      Qt::Key_3};
    QWidget* widget = top.focusWidget() ? top.focusWidget() : &top;
    const Qt::Key key = random_.pick(keys);
    note(QKeySequence(key).toString() + " in " + classOf(*widget));
    QTest::keyClick(widget, key, random_.below(10) == 0 ? Qt::ShiftModifier : Qt::NoModifier);
}

} // namespace flipside::test
