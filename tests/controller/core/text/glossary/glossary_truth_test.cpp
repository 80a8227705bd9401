#include "controller/core/text/glossary_texts.h"
#include "controller/core/text/glossary_wording.h"
#include "controller/core/text/translation.h"
#include "model/catalog/game_list.h"
#include "tests/controller/core/text/glossary/proof.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <QRegularExpression>

Q_DECLARE_METATYPE(flipside::Idea)

namespace flipside::test {

class GlossaryTruthTest : public QObject {
    Q_OBJECT

private slots:
    void everyIdeaOfEveryGameHasAnEntry_data() { addRowPerGame(); }
    void everyIdeaOfEveryGameHasAnEntry() {
        QFETCH(const Game*, game);
        for (const Idea idea : game->facts().ideas) {
            const qsizetype sentences = GlossaryWording::definition(*game, idea).count('.');
            QVERIFY2(sentences == 2 || sentences == 3, std::string(idOf(idea)).c_str());
            QVERIFY(gameOfExamples(*game).allows(exampleOf(*game, idea).start->board()));
        }
    }

    void everyWordOfTheCaptionsIsTrue_data() { addRowPerEntry(); }
    void everyWordOfTheCaptionsIsTrue() {
        QFETCH(const Game*, game);
        QFETCH(Idea, idea);
        const std::map<std::string_view, const glossary::Proofs*> proofs{
            {"reversi", &glossary::reversi::proofs()},
            {"ywf", &glossary::ywf::proofs()},
            {"tictactoe", &glossary::tictactoe::proofs()}};
        glossary::Proof proof(*game, idea);
        proofs.at(game->id())->at(idea)(proof, proof.start());
        QVERIFY2(proof.faults().isEmpty(), qPrintable(proof.faults().join("; ")));
    }

    void theMovesOfTheDiagramsAreLegal_data() { addRowPerEntry(); }
    void theMovesOfTheDiagramsAreLegal() {
        QFETCH(const Game*, game);
        QFETCH(Idea, idea);
        const Example example = exampleOf(*game, idea);
        for (const Illustration& diagram : example.illustrations) {
            const auto shown =
                glossary::Position(*game, example.start).after(namesOf(diagram.played));
            QCOMPARE(shown.board(), diagram.position->board());
            QVERIFY_THROWS_NO_EXCEPTION(shown.after(namesOf(diagram.line)));
            QVERIFY(SquareSet::all(game->size()).contains(diagram.area | diagram.keys));
        }
    }

    /// A caption may be true, and still hold up a bad move as an example.
    void theEngineAgreesWhichMovesAreGood_data() { addRowPerEntry(); }
    void theEngineAgreesWhichMovesAreGood() {
        QFETCH(const Game*, game);
        QFETCH(Idea, idea);
        const Example example = exampleOf(*game, idea);
        for (const Illustration& diagram : example.illustrations) {
            const std::vector<Move>& moves = diagram.played.empty() ? diagram.line : diagram.played;
            if (!moves.empty()) {
                const double loss =
                    glossary::Position(*game, example.start).loss(namesOf({moves.front()}));
                QVERIFY2(diagram.isHarm ? loss >= 4 : loss <= 2, qPrintable(QString::number(loss)));
            }
        }
    }

    void translationsNameTheSameSquares() {
        const QList<QStringList> english = squaresOfCaptions();
        const QString greed = GlossaryWording::definition(defaultGame(), Idea::Greed);
        for (const Language language : {Language::Italian, Language::Japanese}) {
            const Translation translation(language);
            QVERIFY(GlossaryWording::definition(defaultGame(), Idea::Greed) != greed);
            const QList<QStringList> translated = squaresOfCaptions();
            for (qsizetype index = 0; index < english.size(); ++index) {
                QCOMPARE(translated[index], english[index]);
            }
        }
    }

    void aDiagramIsDescribedInFull() {
        const Game& game = *findGame("tictactoe");
        QCOMPARE(GlossaryWording::description(game, exampleOf(game, Idea::Fork).illustrations[1]),
                 "After a3, O to move. X is on a1, a3, c3. O is on c1, b2. Numbered moves: a2, b3. "
                 "Marked "
                 "squares: a3, b3, c3.");
        const Game& ywf = *findGame("ywf");
        const QString token =
            GlossaryWording::description(ywf, exampleOf(ywf, Idea::Token).illustrations[1]);
        QVERIFY2(token.contains("Grey pieces are on") && token.contains("White has the token.") &&
                     token.contains("Legal moves: "),
                 qPrintable(token));
    }

private:
    static void addRowPerEntry() {
        QTest::addColumn<const Game*>("game");
        QTest::addColumn<Idea>("idea");
        for (const GlossaryText& text : glossaryTexts()) {
            QTest::addRow("%s %s", std::string(text.game).c_str(),
                          std::string(idOf(text.idea)).c_str())
                << findGame(text.game) << text.idea;
        }
    }

    /// Sorted, since languages order their words differently.
    static QList<QStringList> squaresOfCaptions() {
        const QRegularExpression square(R"([a-i]\d)");
        QList<QStringList> all;
        for (const GlossaryText& text : glossaryTexts()) {
            for (std::size_t index = 0; index < text.captions.size(); ++index) {
                QStringList found;
                for (const auto& match : square.globalMatch(
                         GlossaryWording::caption(*findGame(text.game), text.idea, index))) {
                    found << match.captured();
                }
                found.sort();
                found.removeDuplicates();
                all << found;
            }
        }
        return all;
    }
};

FLIPSIDE_TEST(GlossaryTruthTest);

} // namespace flipside::test

#include "glossary_truth_test.moc"
