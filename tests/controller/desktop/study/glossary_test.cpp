#include "controller/core/text/coach_wording.h"
#include "controller/core/text/glossary_wording.h"
#include "controller/core/text/translation.h"
#include "controller/desktop/training/drill_screen.h"
#include "model/catalog/game_list.h"
#include "tests/support/registry.h"
#include "tests/support/window/window_player.h"
#include "view/board/board_view.h"
#include "view/study/glossary/glossary_window.h"
#include "view/study/story/takeaway_card.h"
#include "view/training/drill_commands.h"

#include <QAccessible>
#include <QListWidget>

namespace flipside::test {

class GlossaryTest : public QObject {
    Q_OBJECT

private slots:
    void itIsMadeOnceWhenAskedForAndPlayGoesOn() {
        WindowPlayer player(quickLaunch({.mode = PlayMode::TwoPeople}));
        QVERIFY(!glossaryOf(player));
        player.press(GlossaryWindow::command);
        QVERIFY(glossaryOf(player)->isVisible() && !QApplication::activeModalWidget());
        QCOMPARE(listOf(player).count(), std::ssize(defaultGame().facts().ideas));
        player.play("f5");
        QCOMPARE(player.line(), "f5");

        QTest::keyClick(&listOf(player), Qt::Key_Down);
        QTest::keyClick(&listOf(player), Qt::Key_Return);
        QVERIFY(glossaryOf(player)->isVisible());
        QTest::keyClick(&listOf(player), Qt::Key_Escape);
        QVERIFY(glossaryOf(player)->isHidden());
        player.press(GlossaryWindow::command);
        QCOMPARE(player.window().findChildren<GlossaryWindow*>().size(), 1);
        QVERIFY(shows(player, defaultGame(), Idea::GivesCorner));
    }

    void theNameOfAnIdeaOpensItsEntry() {
        WindowPlayer player(quickLaunch({.mode = PlayMode::TwoPeople}));
        player.paste(blackMustPass);
        player.review();
        IdeaLink& link = player.page().findChild<TakeawayCard*>()->link();
        std::optional<Idea> named;
        connect(&link, &IdeaLink::ideaChosen, this, [&](Idea idea) { named = idea; });
        link.click();
        QVERIFY(shows(player, defaultGame(), named.value()));

        emit player.board().ideaChosen(&defaultGame(), Idea::Wedge);
        QVERIFY(shows(player, defaultGame(), Idea::Wedge));
        emit player.board().ideaChosen(findGame("ywf"), Idea::Token);
        QVERIFY(shows(player, *findGame("ywf"), Idea::Token));
    }

    void itOpensWhileMistakesAreRetried() {
        WindowPlayer player(quickLaunch({.mode = PlayMode::TwoPeople}));
        player.paste(blackMustPass);
        player.review();
        player.press(DrillCommands::retryMistakes);
        QVERIFY(waitUntil([&] { return player.isOn<DrillScreen>(); }));
        player.press(GlossaryWindow::command);
        QVERIFY(shows(player, defaultGame(), Idea::Greed));
    }

    void theArrowKeysShowEveryEntryOfTheGame_data() { addRowPerGame(); }
    void theArrowKeysShowEveryEntryOfTheGame() {
        QFETCH(const Game*, game);
        WindowPlayer player(quickLaunch({.game = game, .mode = PlayMode::TwoPeople}));
        player.press(GlossaryWindow::command);
        for (const Idea idea : game->facts().ideas) {
            QVERIFY(shows(player, *game, idea));
            QTest::keyClick(&listOf(player), Qt::Key_Down);
        }
        QCOMPARE(says(player, "The diagrams show the 8×8 board."),
                 game->facts().family == defaultGame().facts().family && game->size() != 8);
    }

    void aScreenReaderHearsTheDefinitionAndThenEachDiagram() {
        const Game& game = *findGame("tictactoe");
        WindowPlayer player(quickLaunch({.game = &game}));
        player.press(GlossaryWindow::command);
        QCOMPARE(QAccessible::queryAccessibleInterface(&listOf(player))
                     ->child(0)
                     ->text(QAccessible::Description),
                 GlossaryWording::definition(game, Idea::Threat));
        const Example example = exampleOf(game, Idea::Threat);
        for (std::size_t index = 0; index < example.illustrations.size(); ++index) {
            QTest::keyClick(glossaryOf(player)->focusWidget(), Qt::Key_Tab);
            const QAccessibleInterface* figure =
                QAccessible::queryAccessibleInterface(glossaryOf(player)->focusWidget());
            QCOMPARE(figure->text(QAccessible::Name),
                     "Diagram: " + GlossaryWording::caption(game, Idea::Threat, index));
            QCOMPARE(figure->text(QAccessible::Description),
                     GlossaryWording::description(game, example.illustrations[index]));
        }
    }

    void everyEntryFitsASmallScreenInEveryLanguage() {
        for (const Language language : {Language::English, Language::Italian, Language::Japanese}) {
            const Translation translation(language);
            WindowPlayer player;
            for (const char* id : {"reversi", "ywf", "tictactoe"}) {
                for (const Idea idea : findGame(id)->facts().ideas) {
                    emit player.board().ideaChosen(findGame(id), idea);
                    glossaryOf(player)->resize(790, 560);
                    // A change of size climbs one layout a round.
                    for (int round = 0; round < 6; ++round) {
                        QCoreApplication::processEvents();
                    }
                    const QScrollArea& page = *glossaryOf(player)->findChild<QScrollArea*>();
                    QCOMPARE(glossaryOf(player)->size(), QSize(790, 560));
                    QVERIFY2(page.widget()->size() == page.viewport()->size(),
                             qPrintable(listOf(player).currentItem()->text()));
                }
            }
        }
    }

private:
    static GlossaryWindow* glossaryOf(WindowPlayer& player) {
        return player.window().findChild<GlossaryWindow*>();
    }

    static QListWidget& listOf(WindowPlayer& player) {
        return *glossaryOf(player)->findChild<QListWidget*>();
    }

    static bool says(WindowPlayer& player, const QString& text) {
        return std::ranges::any_of(glossaryOf(player)->findChildren<QLabel*>(),
                                   [&](const QLabel* label) {
                                       return label->isVisible() && label->text().contains(text);
                                   });
    }

    static bool shows(WindowPlayer& player, const Game& game, Idea idea) {
        const Example example = exampleOf(game, idea);
        const auto boards = glossaryOf(player)->findChildren<BoardView*>();
        for (std::size_t index = 0; index < example.illustrations.size(); ++index) {
            const Illustration& diagram = example.illustrations[index];
            BoardScene& scene = boards.at(static_cast<qsizetype>(index))->boardScene();
            if (scene.board() != diagram.position->board() ||
                scene.study().previewedLine() != diagram.line ||
                scene.study().idea() != Spotlight{diagram.area, diagram.keys, diagram.isHarm} ||
                !says(player, GlossaryWording::caption(game, idea, index))) {
                return false;
            }
        }
        return listOf(player).currentItem()->text() == CoachWording::name(game, idea) &&
               says(player, GlossaryWording::definition(game, idea));
    }
};

FLIPSIDE_TEST(GlossaryTest);

} // namespace flipside::test

#include "glossary_test.moc"
