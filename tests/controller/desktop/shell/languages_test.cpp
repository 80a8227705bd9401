#include "controller/core/nonogram/own_pictures.h"
#include "controller/core/storage/work_store.h"
#include "controller/core/text/wording.h"
#include "controller/desktop/editor/editor_screen.h"
#include "controller/desktop/play/menu_choices.h"
#include "controller/desktop/shell/desktop.h"
#include "tests/support/disk.h"
#include "tests/support/library.h"
#include "tests/support/program.h"
#include "tests/support/registry.h"
#include "tests/support/window/clipping.h"
#include "tests/support/window/window_player.h"
#include "view/common/cards/card_grid.h"
#include "view/common/painting_commands.h"
#include "view/diagram/diagram_commands.h"
#include "view/editor/editor_commands.h"
#include "view/engines/engine_dialog.h"
#include "view/library/library_commands.h"
#include "view/library/library_page.h"
#include "view/library/preparation/choice_card.h"
#include "view/nonogram/puzzle_commands.h"
#include "view/play/panel_stack.h"
#include "view/play/play_commands.h"
#include "view/shell/house_style.h"
#include "view/shell/preferences_dialog.h"
#include "view/shell/shell_commands.h"
#include "view/study/coach_commands.h"
#include "view/study/glossary/glossary_window.h"
#include "view/study/study_commands.h"
#include "view/training/drill_commands.h"
#include "view/training/learn_commands.h"
#include "view/training/openings/opening_commands.h"

#include <QApplication>
#include <QComboBox>
#include <QFontDatabase>
#include <QMenuBar>
#include <QRawFont>
#include <QTextBoundaryFinder>

Q_DECLARE_METATYPE(flipside::Language)

namespace flipside::test {

class LanguagesTest : public QObject {
    Q_OBJECT

private slots:
    void pluralsAreRight() {
        for (const auto& [language, expected] : {std::pair{Language::English, "1 move, 2 moves"},
                                                 {Language::Italian, "1 mossa, 2 mosse"},
                                                 {Language::Japanese, "1手, 2手"}}) {
            const Translation translation(language);
            QCOMPARE(Wording::moveCount(1) + ", " + Wording::moveCount(2), expected);
        }
    }

    void japaneseLettersAndDigitsShareAFont() {
        if (!QFontDatabase::hasFamily("VL PGothic") &&
            !QFontDatabase::hasFamily("Noto Sans CJK JP")) {
            QSKIP("No Japanese font is installed.");
        }
        const QFont before = QApplication::font();
        {
            const Translation translation(Language::Japanese);
            const LanguageFont font;
            const QRawFont first = QRawFont::fromFont(QApplication::font());
            QVERIFY(first.supportsCharacter(QChar(u'あ')) && first.supportsCharacter(QChar('5')));
        }
        QCOMPARE(QApplication::font(), before);
    }

    void aJapaneseNameIsNotWrappedInTheMiddle() {
        const Translation translation(Language::Japanese);
        const QString title = MenuChoices::opponents(defaultGame()).at(2).name;
        QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, title);
        breaks.setPosition(title.indexOf(u'ビ'));
        QVERIFY(breaks.isAtBoundary());
        QCOMPARE(breaks.toNextBoundary(), title.size());
    }

    void cardsAreNoNarrowerInJapanese() {
        const auto widthOfCard = [](Language language) {
            const Translation translation(language);
            const LanguageFont font;
            CardGrid grid(12, 5);
            auto* card = new QWidget;
            grid.add(card);
            grid.resize(64 * grid.fontInfo().pixelSize(), 100);
            grid.show();
            grid.layout()->activate();
            return card->width();
        };
        QVERIFY(widthOfCard(Language::Japanese) >= widthOfCard(Language::English));
    }

    void everyPictureHasATranslatedTitle() {
        const Translation translation(Language::Japanese);
        for (const Picture& picture : ownPictures()) {
            const Puzzle& puzzle = picture.puzzle;
            QVERIFY2(QString::fromStdString(puzzle.title).front().unicode() > 127,
                     puzzle.title.c_str());
        }
    }

    void theTerminalFollowsTheSystemButItsJsonDoesNot() {
        SKIP_ON_WINDOWS("A test cannot change the language of Windows.");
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
        for (const Command command :
             {LibraryCommands::library, LearnCommands::learn, LearnCommands::progress,
              LearnCommands::todaysTraining, PuzzleCommands::puzzles}) {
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
        QTest::addColumn<QSize>("size");
        for (const auto& [name, language] : {std::pair{"English", Language::English},
                                             {"Italian", Language::Italian},
                                             {"Japanese", Language::Japanese}}) {
            QTest::addRow("%s-800", name) << language << QSize(800, 600);
            QTest::addRow("%s-640", name) << language << QSize(640, 480);
            QTest::addRow("%s-least", name) << language << QSize(1, 1);
        }
    }

    void nothingIsClippedAndNoMenuKeyIsSharedInASmallWindow() {
        QFETCH(Language, language);
        QFETCH(QSize, size);
        const Translation translation(language);
        const LanguageFont font;
        // Its buttons are larger than Qt's.
        const QString usualStyle = QApplication::style()->name();
        QApplication::setStyle(new HouseStyle);
        const QScopeGuard restore([&] { QApplication::setStyle(usualStyle); });
        WindowPlayer player(quickLaunch({.opponent = PlayerSpec::level(7), .minutes = 60}));
        // The least size is known only once the toolbar has folded.
        for (int round = 0; round < 2; ++round) {
            player.window().resize(size);
            settleLayouts();
        }
        Tour tour{player, player.window().size()};
        visitTheBoard(tour);
        visitTheLibrary(tour);
        player.game().start({.game = findGame("ywf")});
        tour.visit({ShellCommands::rules, EditorCommands::editPosition, PuzzleCommands::puzzles,
                    PuzzleCommands::newDrawing, PuzzleCommands::puzzles,
                    PuzzleCommands::randomPuzzle, ShellCommands::rules, ShellCommands::hint});
        tour.visit({LearnCommands::learn, LearnCommands::progress, LearnCommands::todaysTraining,
                    DrillCommands::next});
        while (!player.isEnabled(DrillCommands::showAnswer) &&
               player.isEnabled(DrillCommands::next)) {
            tour.visit({DrillCommands::next});
        }
        tour.visit({DrillCommands::showAnswer});
        tour.visit({OpeningCommands::openings, OpeningCommands::addLine});
        tour.faults.removeDuplicates();
        QVERIFY2(tour.faults.isEmpty(), qPrintable(tour.faults.join("; ")));
    }

private:
    struct Tour {
        WindowPlayer& player;
        QSize size;
        QStringList faults;

        void look() {
            settleLayouts();
            faults << clippedIn(player.window()) << sharedKeysIn(*player.window().menuBar());
            if (player.window().size() != size) {
                faults << "the window grew: " + player.window().windowTitle();
            }
            for (QDialog* dialog : player.window().findChildren<QDialog*>()) {
                dialog->close();
            }
        }

        void visit(std::initializer_list<Command> commands) {
            for (const Command command : commands) {
                QVERIFY2(waitUntil([&] { return player.isEnabled(command); }),
                         qPrintable(command().text));
                player.press(command);
                look();
            }
        }
    };

    static void visitTheBoard(Tour& tour) {
        WindowPlayer& player = tour.player;
        player.play("f5");
        tour.visit({PlayCommands::newGame, ShellCommands::home, ShellCommands::backToGame});
        tour.visit({ShellCommands::preferences, ShellCommands::rules, GlossaryWindow::command,
                    ShellCommands::about, DiagramCommands::diagram, PlayCommands::resign});
        (new EngineDialog({}, &player.window()))->open();
        tour.look();
        player.paste("f5 d6 c3 d3 c4 f4 f6 g5 e6 f7 g6 e7 g7");
        player.game().annotate(player.session().cursor(), [](Annotation& note) {
            note.comment =
                QString("The corner was there for the taking. ").repeated(4).toStdString();
        });
        player.review();
        tour.look();
        tour.visit({StudyCommands::analysis});
        for (auto* tab : player.page().findChild<PanelStack*>()->findChildren<QAbstractButton*>(
                 Qt::FindDirectChildrenOnly)) {
            tab->click();
            tour.look();
        }
        tour.visit({PlayCommands::previousMove, StudyCommands::analysis,
                    DrillCommands::retryMistakes, DrillCommands::showAnswer,
                    ShellCommands::backToGame, StudyCommands::explorer, StudyCommands::explorer});
        player.game().start({.mode = PlayMode::TwoPeople, .coaching = Coaching::Mistakes});
        player.play("d3 c3 b3 d2 e1 d6 d7 e3");
        tour.visit({CoachCommands::worseLine, CoachCommands::comeBack, CoachCommands::takeBack,
                    ShellCommands::hint});
    }

    static void visitTheLibrary(Tour& tour) {
        WindowPlayer& player = tour.player;
        player.paste(pgnOf("Anna Rossi", "Bob", shortestGame) +
                     pgnOf("Bob", "Anna Rossi", "f5 d6 c3") +
                     pgnOf("Carl", "Anna Rossi", "f5 d6 c5"));
        QVERIFY(player.waitForIdle());
        tour.visit({LibraryCommands::ownNames, LibraryCommands::editDetails,
                    LibraryCommands::moveGames, LibraryCommands::importFiles});
        LibraryPage& page = *player.window().findChild<LibraryPage*>();
        const auto lookAtTab = [&](int tab) {
            page.showTab(tab);
            QVERIFY(player.waitForIdle());
            tour.look();
        };
        lookAtTab(0);
        lookAtTab(1);
        lookAtTab(2);
        for (const char* choice : {"opponent", "colour"}) {
            auto cards = page.findChildren<ChoiceCard*>();
            QVERIFY2(!cards.isEmpty(), choice);
            cards.front()->click();
            lookAtTab(2);
        }
        lookAtTab(1);
        for (auto* button : page.filterBar().findChildren<QPushButton*>()) {
            if (!button->icon().isNull()) {
                button->click();
            }
        }
        lookAtTab(0);
        lookAtTab(2);
        player.openRow(0);
        tour.look();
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
