#include "model/records/session_record.h"
#include "model/records/sgf/sgf.h"
#include "model/session/game_symmetry.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

namespace flipside::test {

class GameSymmetryTest : public QObject {
    Q_OBJECT

private slots:
    void eachSymmetryDoesWhatItsNameSays() {
        using enum Symmetry;
        for (const auto& [symmetry, image] : {std::pair{LeftRight, "g1"},
                                              {TopBottom, "b8"},
                                              {HalfTurn, "g8"},
                                              {MainDiagonal, "a2"},
                                              {OtherDiagonal, "h7"},
                                              {Clockwise, "h2"},
                                              {Anticlockwise, "a7"}}) {
            QCOMPARE(imageOf(moveOf("b1"), 8, symmetry), moveOf(image));
            QCOMPARE(imageOf(moveOf(image), 8, inverseOf(symmetry)), moveOf("b1"));
            QVERIFY(imageOf(Move::pass(), 8, symmetry).isPass());
        }
    }

    void aUsualStartIsKeptAndASetUpTakesEverySymmetry() {
        using enum Symmetry;
        for (const char* id : {"reversi", "reversi4", "reversi6", "reversi10"}) {
            QCOMPARE(allowed(Session(*findGame(id), {})),
                     (std::vector{HalfTurn, MainDiagonal, OtherDiagonal}));
        }
        QCOMPARE(allowed(Session(*findGame("ywf"), {})), std::vector{OtherDiagonal});
        QCOMPARE(allowed(Session(*findGame("tictactoe"), {})).size(), 7U);
        QCOMPARE(allowed(read("(;GM[2]AB[aa]AW[ba];B[ca])")).size(), 7U);
    }

    void aTurnedGameIsTheSameGame_data() { addRowPerGame(); }

    void aTurnedGameIsTheSameGame() {
        QFETCH(const Game*, game);
        Random random(5);
        Session original(*game, {}, GameTree(game->start()->after(game->start()->legalMoves()[0])));
        while (!original.state().isOver()) {
            original.play(random.pick(original.state().legalMoves()));
        }
        for (const Symmetry symmetry : allowed(original)) {
            Session turned = original;
            turned.transform(symmetry);
            for (NodeId id = 1; id < turned.tree().size(); ++id) {
                const GameTree::Node& node = turned.tree()[id];
                QVERIFY(turned.tree()[*node.parent].state->isLegal(node.move));
                QCOMPARE(node.state->board(),
                         imageOf(original.tree()[id].state->board(), symmetry));
            }
            QCOMPARE(turned.outcome()->winner, original.outcome()->winner);
            turned.undo();
            QCOMPARE(sgfOf(turned), sgfOf(original));
        }
    }

    void everythingInAGameTurnsWithIt() {
        const auto gameWith = [](const QString& moves) {
            return read("(;GM[2]PB[Ann]RE[B+R]FSS[human][human]FSO[]FSK[60000][0]" + moves + ")");
        };
        Session session = gameWith(
            ";B[f5]C[f5 is usual]FSL[59000][60000]TR[ab][c1][zz]LB[ab:ab]AR[ab:ca]SQ[ba:dc]XX[ab]"
            "(;W[f4]FSA[-300 4 estimate f4 e3][0 4 estimate d6 c3];B[e3])(;W[d6]FSC[];B[c3]))");
        session.transform(Symmetry::OtherDiagonal);
        QCOMPARE(lineOf(session), "d3 c5");
        QVERIFY(session.tree()[2].annotation.appraisal->better);
        QCOMPARE(
            sgfOf(session),
            sgfOf(gameWith(";B[d3]C[f5 is "
                           "usual]FSL[59000][60000]TR[gh][h6][zz]LB[gh:ab]AR[gh:hf]SQ[fe:hg]XX[ab]"
                           "(;W[e3]FSA[-300 4 estimate e3 f4][0 4 estimate c5 "
                           "f6];B[f4])(;W[c5]FSC[];B[f6]))")));
    }

    void everyOpeningComesToF5() {
        for (const char* moves : {"d3 c5 f6", "c4 e3 f6", "e6 f4 c3"}) {
            Session session(defaultGame(), {});
            QVERIFY(!symmetryToF5(session));
            playAll(session, moves);
            session.transform(symmetryToF5(session).value());
            QCOMPARE(lineOf(session), "f5 d6 c3");
            QVERIFY(!symmetryToF5(session));
            QVERIFY(!recordOf(session.game(), session.tree()).setUp);
        }
        QVERIFY(!symmetryToF5(read("(;GM[2]AB[aa][ed][de]AW[dd][ee];B[d3])")));
    }

    void undoTakesBackATurnFirstAndThatIsNoHelp() {
        Session session(defaultGame(), {});
        playAll(session, "f5 d6");
        session.transform(Symmetry::HalfTurn);
        session.transform(Symmetry::MainDiagonal);
        session.undo();
        QCOMPARE(lineOf(session), "c4 e3");
        session.undo();
        QCOMPARE(lineOf(session), "f5 d6");
        QVERIFY(!session.isHelped() && !session.isTransformed());

        session.transform(Symmetry::HalfTurn);
        playAll(session, "f6");
        session.undo();
        QCOMPARE(lineOf(session), "c4 e3");
        session.transformBack();
        session.redo();
        QCOMPARE(lineOf(session), "f5 d6 c3");
    }

    void undoTakesBackALaterResignationBeforeTheTurn() {
        Session session(defaultGame(), {});
        playAll(session, "f5");
        session.transform(Symmetry::HalfTurn);
        session.resign();
        session.undo();
        QVERIFY(!session.forfeit() && session.isTransformed());
    }

    void aDeletedLineComesBackTurned() {
        Session session(defaultGame(), {});
        playAll(session, "f5 d6");
        session.deleteLine();
        session.transform(Symmetry::HalfTurn);
        session.restoreLine();
        QCOMPARE(lineOf(session), "c4 e3");
        QCOMPARE(session.state().board(), stateAfter(defaultGame(), "c4 e3")->board());
    }

private:
    static std::vector<Symmetry> allowed(const Session& session) {
        std::vector<Symmetry> found;
        for (int number = 1; number <= static_cast<int>(Symmetry::OtherDiagonal); ++number) {
            if (allowsSymmetry(session, static_cast<Symmetry>(number))) {
                found.push_back(static_cast<Symmetry>(number));
            }
        }
        return found;
    }

    static Session read(const QString& sgf) {
        GameRecord record;
        readSgf(sgf.toStdString(), [&](ReadGame&& game, auto /*progress*/) {
            record = std::move(game.record);
            return false;
        });
        return sessionOf(record, Roster::find);
    }

    static QString sgfOf(const Session& session) {
        return QString::fromStdString(writeSgf(progressRecordOf(session, session.info())));
    }
};

FLIPSIDE_TEST(GameSymmetryTest);

} // namespace flipside::test

#include "game_symmetry_test.moc"
