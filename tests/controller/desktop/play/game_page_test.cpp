#include "tests/support/registry.h"
#include "tests/support/window/clipping.h"
#include "tests/support/window/window_player.h"
#include "view/play/panel_stack.h"
#include "view/play/play_commands.h"
#include "view/play/step_bar.h"
#include "view/shell/shell_commands.h"
#include "view/study/analysis_panel.h"
#include "view/study/review_panel.h"
#include "view/study/study_commands.h"

#include <QApplication>
#include <QToolButton>

#include <cmath>

namespace flipside::test {

class GamePageTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        player_.emplace(quickLaunch({.mode = PlayMode::TwoPeople}));
        player_->play(shortestGame);
    }

    void cleanup() { player_.reset(); }

    void fourButtonsStepThroughTheGame() {
        const auto buttons = page().findChild<StepBar*>()->findChildren<QToolButton*>();
        QCOMPARE(buttons.size(), 4);
        QVERIFY(!buttons[2]->isEnabled() && !buttons[3]->isEnabled());
        for (const auto& [button, moveNumber] : {std::pair{1, 8}, {0, 0}, {2, 1}, {3, 9}}) {
            QTest::mouseClick(buttons[button], Qt::LeftButton);
            QCOMPARE(player_->session().node().moveNumber, moveNumber);
        }
    }

    void panelsBecomeTabsInASmallWindowAndTheMovesKeepTheirRows() {
        player_->game().annotate(player_->session().cursor(),
                                 [](Annotation& note) { note.comment = "A wipe-out."; });
        player_->review();
        player_->press(StudyCommands::analysis);
        const QWidget& review = *page().findChild<ReviewPanel*>();
        const QWidget& analysis = *page().findChild<AnalysisPanel*>();
        const MoveList& list = page().moveList();
        for (const QSize size : {QSize(640, 480), QSize(1, 1)}) {
            resize(size);
            chooseTab("Review");
            QVERIFY(review.isVisible() && !analysis.isVisible());
            QVERIFY(page().findChild<StepBar*>()->isVisible());
            chooseTab("Analysis");
            QVERIFY(analysis.isVisible() && !review.isVisible());
            chooseTab("Moves");
            QVERIFY(list.isVisible() && list.viewport()->height() >= 4 * list.rowHeight(0));
        }
        resize({1400, 860});
        QVERIFY(review.isVisible() && analysis.isVisible() && list.isVisible());
        QCOMPARE(tabs(), QList<QAbstractButton*>());
    }

    void closingThePanelInFrontBringsBackTheOneBehind() {
        resize({640, 480});
        // At the end of the game, its card would take the place of the last panel.
        player_->press(ShellCommands::undo);
        player_->review();
        player_->press(StudyCommands::analysis);
        QVERIFY(!page().findChild<ReviewPanel*>()->isVisible());
        player_->press(StudyCommands::analysis);
        QVERIFY(page().findChild<ReviewPanel*>()->isVisible());
        emit page().findChild<ReviewPanel*>() -> closed();
        QVERIFY(page().moveList().isVisible() && tabs().isEmpty());
    }

    void theSidePanelAndItsWordsGrowWithTheWindowAndShrinkBack() {
        const auto measures = [this] {
            return QList{
                page().card(Side::Black).width(), page().card(Side::Black).height(),
                page().moveList().rowHeight(0),
                page().findChild<AnalysisPanel*>()->findChild<QLabel*>()->fontMetrics().height()};
        };
        resize({1920, 1080});
        player_->press(StudyCommands::analysis);
        settleLayouts();
        const QList<int> large = measures();
        QVERIFY(page().banner().width() >= page().width() * 3 / 4);
        resize({1000, 740});
        QVERIFY(std::ranges::equal(measures(), large, std::less()));
        QCOMPARE(page().fontMetrics().height(), QFontMetrics(QApplication::font()).height());
        resize({1920, 1080});
        QCOMPARE(measures(), large);
    }

    void theToolbarGivesUpWordsAndNeverAButton() {
        const QList<Command> commands{
            PlayCommands::newGame,   ShellCommands::undo,        ShellCommands::redo,
            ShellCommands::hint,     PlayCommands::pass,         PlayCommands::moveNow,
            PlayCommands::pause,     StudyCommands::review,      ShellCommands::difficulty,
            PlayCommands::firstMove, PlayCommands::previousMove, PlayCommands::nextMove};
        player_->window().setToolbar(commands);
        const auto styleOf = [this](Command command) {
            QWidget* button = player_->window().findChild<QToolBar*>()->widgetForAction(
                player_->window().commands()[command]);
            return qobject_cast<QToolButton*>(button)->toolButtonStyle();
        };
        resize({1, 1});
        QCOMPARE(clippedIn(player_->window()), QStringList());
        QCOMPARE(styleOf(ShellCommands::undo), Qt::ToolButtonIconOnly);
        resize({1600, 900});
        QCOMPARE(styleOf(ShellCommands::undo), Qt::ToolButtonTextBesideIcon);
    }

    void aLongMessageMakesTheBannerGrow() {
        resize({1, 1});
        player_->board().announce({QString("There is much to be said. ").repeated(9),
                                   Banner::Tone::Notice,
                                   {PlayCommands::playAgain, PlayCommands::playComputer}});
        settleLayouts();
        QCOMPARE(clippedIn(player_->window()), QStringList());
    }

    void laterMovesCanBeReadInEveryTheme() {
        player_->press(PlayCommands::firstMove);
        const QScopeGuard restore([] { QApplication::setPalette({}); });
        for (const QPalette& palette : {lightPalette(), darkPalette(), maplePalette()}) {
            QApplication::setPalette(palette);
            const auto later =
                page().moveList().moves().index(1, 0).data(Qt::ForegroundRole).value<QColor>();
            QVERIFY(later.isValid() && later != palette.text().color());
            const auto [low, high] =
                std::minmax({luminance(later), luminance(palette.base().color())});
            // What WCAG asks of text.
            QVERIFY((high + 0.05) / (low + 0.05) >= 4.5);
        }
    }

private:
    static double luminance(const QColor& color) {
        const auto linear = [](double part) { return std::pow((part + 0.055) / 1.055, 2.4); };
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) +
               0.0722 * linear(color.blueF());
    }

    GamePage& page() { return player_->page(); }

    void resize(const QSize& size) {
        player_->window().resize(size);
        settleLayouts();
    }

    QList<QAbstractButton*> tabs() {
        auto found = page().findChild<PanelStack*>()->findChildren<QAbstractButton*>(
            Qt::FindDirectChildrenOnly);
        found.removeIf([](const QWidget* tab) { return !tab->isVisible(); });
        return found;
    }

    void chooseTab(const QString& title) {
        const auto shown = tabs();
        const auto tab = std::ranges::find(shown, title, &QAbstractButton::text);
        QVERIFY(tab != shown.end());
        QTest::mouseClick(*tab, Qt::LeftButton);
        settleLayouts();
    }

    std::optional<WindowPlayer> player_;
};

FLIPSIDE_TEST(GamePageTest);

} // namespace flipside::test

#include "game_page_test.moc"
