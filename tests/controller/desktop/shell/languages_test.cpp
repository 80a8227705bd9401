#include "controller/core/storage/work_store.h"
#include "controller/core/text/wording.h"
#include "controller/desktop/editor/editor_screen.h"
#include "controller/desktop/nonogram/own_puzzles.h"
#include "controller/desktop/shell/desktop.h"
#include "tests/support/disk.h"
#include "tests/support/library.h"
#include "tests/support/program.h"
#include "tests/support/registry.h"
#include "tests/support/window/window_player.h"
#include "view/common/painting_commands.h"
#include "view/diagram/diagram_commands.h"
#include "view/editor/editor_commands.h"
#include "view/library/library_commands.h"
#include "view/nonogram/puzzle_commands.h"
#include "view/play/play_commands.h"
#include "view/shell/preferences_dialog.h"
#include "view/shell/shell_commands.h"
#include "view/study/coach_commands.h"
#include "view/study/glossary/glossary_window.h"
#include "view/study/study_commands.h"
#include "view/training/drill_commands.h"
#include "view/training/learn_commands.h"

#include <QApplication>
#include <QComboBox>
#include <QMenuBar>
#include <QToolButton>

Q_DECLARE_METATYPE(flipside::Language)

namespace flipside::test {

class LanguagesTest : public QObject {
    Q_OBJECT

private slots:
    void pluralsAreRight() {
        for (const auto& [language, expected] : {std::pair{Language::English, "1 move, 2 moves"},
                                                 {Language::Italian, "1 mossa, 2 mosse"},
                                                 {Language::Japanese, "1 手, 2 手"}}) {
            const Translation translation(language);
            QCOMPARE(Wording::moveCount(1) + ", " + Wording::moveCount(2), expected);
        }
    }

    void everyPictureHasATranslatedTitle() {
        const Translation translation(Language::Japanese);
        for (const Puzzle& puzzle : OwnPuzzles::all()) {
            QVERIFY2(QString::fromStdString(puzzle.title).front().unicode() > 127,
                     puzzle.title.c_str());
        }
    }

    void theTerminalFollowsTheSystemButItsJsonDoesNot() {
        const QStringList review{"review", "--json", "--depth", "2", "-"};
        const QString english = runCli(review, "f5 f4").out;
        qputenv("LC_ALL", "it_IT.UTF-8");
        const ProgramRun italian = runCli(review, "f5 f4 f4");
        qputenv("LC_ALL", "de_DE.UTF-8");
        const ProgramRun german = runCli(review, "f5 f4 f4");
        qputenv("LC_ALL", "C.UTF-8");
        QCOMPARE(italian.out, english);
        QVERIFY2(italian.err.contains("mossa 3, f4: quella casella"), qPrintable(italian.err));
        QVERIFY(german.err.contains("move 3, f4: that square"));
    }

    void aNewLanguageAppliesAtOnceAndLosesNothing_data() {
        QTest::addColumn<QString>("data");
        QTest::newRow("saving works") << "data";
        QTest::newRow("saving fails") << "file/data";
    }

    void aNewLanguageAppliesAtOnceAndLosesNothing() {
        QFETCH(QString, data);
        const QTemporaryDir folder;
        putFile(folder.filePath("file"), "in the way");
        SettingsStore settings(folder.filePath("settings.ini"));
        Translation translation(Language::English);
        Launch launch = quickLaunch({.mode = PlayMode::TwoPeople});
        launch.dataPath = folder.filePath(data);
        Desktop desktop(settings, translation, launch);
        const auto window = [&]() -> MainWindow& { return desktop.controller().window(); };
        QVERIFY(!desktop.controller().game().play(moveOf("f5")));
        desktop.controller().game().setSource({"mine.sgf"});
        for (const Command command :
             {EditorCommands::editPosition, PaintingCommands::mirror, ShellCommands::preferences}) {
            window().commands()[command]->trigger();
        }
        const Board draft = desktop.controller().navigator().screen<EditorScreen>().shown();

        window().findChild<PreferencesDialog*>()->findChild<QComboBox*>()->setCurrentText("日本語");
        QCoreApplication::processEvents();
        QCOMPARE(window().findChild<PreferencesDialog*>()->windowTitle(), "設定");
        QCOMPARE(window().commands()[ShellCommands::undo]->iconText(), "戻す");
        QCOMPARE(lineOf(desktop.controller().game().session()), "f5");
        QCOMPARE(desktop.controller().game().source().path, "mine.sgf");
        QCOMPARE(desktop.controller().navigator().screen<EditorScreen>().shown(), draft);
        QTRY_VERIFY(desktop.controller().game().store().isIdle());
        if (QFile::exists(launch.dataPath)) {
            QCOMPARE(linesIn(LibraryFolder(launch.dataPath)), QStringList());
        }
    }

    void aNewLanguageStaysOnTheScreenThatWasShown() {
        const QTemporaryDir folder;
        SettingsStore settings(folder.filePath("settings.ini"));
        Translation translation(Language::English);
        Launch launch = quickLaunch();
        launch.dataPath = folder.path();
        Desktop desktop(settings, translation, launch);
        const auto title = [&] { return desktop.controller().window().windowTitle(); };
        for (const Command command : {LibraryCommands::library, LearnCommands::learn,
                                      LearnCommands::progress, LearnCommands::todaysTraining}) {
            desktop.controller().window().commands()[command]->trigger();
            QVERIFY(waitUntilQuiet([&] { return desktop.controller().isIdle(); }));
            const QString before = title();
            for (const Language language : {Language::Italian, Language::English}) {
                settings.change([language](Settings& all) { all.language = language; });
                QCoreApplication::processEvents();
            }
            QCOMPARE(title(), before);
        }
    }

    void nothingIsClippedAndNoMenuKeyIsSharedInASmallWindow_data() {
        QTest::addColumn<Language>("language");
        QTest::newRow("English") << Language::English;
        QTest::newRow("Italian") << Language::Italian;
        QTest::newRow("Japanese") << Language::Japanese;
    }

    void nothingIsClippedAndNoMenuKeyIsSharedInASmallWindow() {
        QFETCH(Language, language);
        const Translation translation(language);
        WindowPlayer player(quickLaunch({.opponent = PlayerSpec::level(7), .minutes = 60}));
        player.window().resize(800, 600);
        QStringList faults;
        const auto visit = [&](std::initializer_list<Command> commands) {
            for (const Command command : commands) {
                QVERIFY(waitUntil([&] { return player.isEnabled(command); }));
                player.press(command);
                // A change of size climbs one layout a round.
                for (int round = 0; round < 12; ++round) {
                    QCoreApplication::processEvents();
                }
                faults << clippedIn(player.window()) << sharedKeysIn(*player.window().menuBar());
                for (QDialog* dialog : player.window().findChildren<QDialog*>()) {
                    dialog->close();
                }
            }
        };
        player.play("f5");
        visit({PlayCommands::newGame, ShellCommands::preferences, ShellCommands::home,
               ShellCommands::backToGame, ShellCommands::rules, GlossaryWindow::command,
               ShellCommands::about, LibraryCommands::myGames, LibraryCommands::ownNames,
               ShellCommands::backToGame, StudyCommands::explorer, DiagramCommands::diagram,
               PlayCommands::resign});
        player.paste(shortestGame);
        player.review();
        visit({PlayCommands::previousMove, StudyCommands::analysis, DrillCommands::retryMistakes,
               DrillCommands::showAnswer, ShellCommands::backToGame});
        player.game().start({.mode = PlayMode::TwoPeople, .coaching = Coaching::Mistakes});
        player.play("d3 c3 b3 d2 e1 d6 d7 e3");
        visit({CoachCommands::worseLine, CoachCommands::comeBack, CoachCommands::takeBack,
               ShellCommands::hint});
        player.game().start({.game = findGame("ywf")});
        visit({ShellCommands::rules, EditorCommands::editPosition, PuzzleCommands::puzzles,
               PuzzleCommands::newDrawing, PuzzleCommands::puzzles, PuzzleCommands::randomPuzzle,
               ShellCommands::rules, ShellCommands::hint});
        visit({LearnCommands::learn, LearnCommands::progress, LearnCommands::todaysTraining,
               DrillCommands::next, DrillCommands::next, DrillCommands::next,
               DrillCommands::showAnswer});
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join("; ")));
    }

private:
    static bool isCutOff(const QWidget& widget) {
        for (const QWidget* frame = &widget; !frame->isWindow();) {
            frame = frame->parentWidget();
            if (widget.mapTo(frame, widget.rect().topRight()).x() >= frame->width()) {
                return true;
            }
        }
        return false;
    }

    static QStringList clippedIn(const QWidget& window) {
        QStringList clipped;
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            const auto* label = qobject_cast<const QLabel*>(widget);
            if (!widget->isVisible() || (!label && !widget->inherits("QAbstractButton"))) {
                continue;
            }
            const QString text = widget->property("text").toString();
            const bool fits =
                label && label->wordWrap()
                    ? label->heightForWidth(label->width()) <= label->height()
                    : widget->fontMetrics().size(Qt::TextShowMnemonic, text).width() <=
                          widget->width();
            const bool isOverflow = widget->objectName() == "qt_toolbar_ext_button";
            const bool sticksOut = isCutOff(*widget);
            const auto* tool = qobject_cast<const QToolButton*>(widget);
            const bool isIconAlone = tool && tool->toolButtonStyle() == Qt::ToolButtonIconOnly;
            if (isOverflow || sticksOut || (!fits && !isIconAlone)) {
                clipped << "clipped: " + text;
            }
        }
        return clipped;
    }

    static QStringList sharedKeysIn(const QWidget& menu) {
        QStringList shared;
        QSet<QKeySequence> keys;
        for (const QAction* action : menu.actions()) {
            const QKeySequence key = QKeySequence::mnemonic(action->text());
            if (!action->isVisible() || key.isEmpty()) {
                continue;
            }
            if (keys.contains(key)) {
                shared << "shared key: " + action->text();
            }
            keys << key;
            if (action->menu()) {
                shared << sharedKeysIn(*action->menu());
            }
        }
        return shared;
    }
};

FLIPSIDE_TEST(LanguagesTest);

} // namespace flipside::test

#include "languages_test.moc"
