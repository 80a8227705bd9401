#include "controller/core/text/coach_wording.h"
#include "controller/core/text/in_english.h"
#include "model/catalog/game_list.h"
#include "model/coach/board_facts.h"
#include "model/coach/coach.h"
#include "model/coach/landmarks.h"
#include "model/study/analyst.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <QTest>

namespace flipside::test {

class CoachTest : public QObject {
    Q_OBJECT

private slots:
    void anExplanationShowsWhatItClaims_data() { addRowPerGame(); }

    void anExplanationShowsWhatItClaims() {
        QFETCH(const Game*, game);
        constexpr int wanted = 12;
        Random random(1);
        Analyst analyst(*game, {}, 2);
        for (int named = 0; named < wanted;) {
            const StatePtr state = random.pick(randomGame(*game, random));
            if (state->isOver() || isSlowToSolve(*game, *state)) {
                continue;
            }
            const Appraisal appraisal = analyst.appraise(*state, random.pick(state->legalMoves()));
            if (appraisal.better) {
                const Explanation said = explain(*game, *state, appraisal.played, appraisal.best());
                QCOMPARE(said.worse.moves.front(), appraisal.played.move());
                QCOMPARE(said.better.moves.front(), appraisal.best().move());
                verifyShown(*game, state, said);
                named += said.idea ? 1 : 0;
            }
        }
    }

    void aLineFromAFileMayGoWrongAtAnyMove() {
        const StatePtr state = stateAfter(defaultGame(), "d3 c3 b3");
        const Explanation said =
            explain(defaultGame(), *state, {movesOf("b2 h8 pass j10"), -2000, 18, true},
                    {movesOf("e3 e3"), 0, 18, true});
        verifyShown(defaultGame(), state, said);
    }

    void anEarlyXSquareIsCalledByItsName() {
        const StatePtr state = stateAfter(defaultGame(), "d3 c3 b3");
        Analyst analyst(defaultGame(), {});
        QCOMPARE(analyst.remark(*state, analyst.appraise(*state, moveOf("b2"))).fault(),
                 Idea::XSquare);
    }

    void aDiagonalThatShutsTheCornerIsNamed() {
        const StatePtr state = stateAfter(
            defaultGame(),
            "f5 d6 c3 d3 c4 f4 e6 b3 c6 b5 a4 a6 b4 c5 b6 d7 d2 c7 e7 f3 a3 a5 a7 c2 c8 d8 e8 b2 "
            "b1 c1 d1 e3 e2 g5 g6 f6 h5 f8 b7 g4 f7 h4 h3 h6");
        const Appraisal appraisal = Analyst(defaultGame(), {}).appraise(*state, moveOf("h7"));
        const InEnglish english;
        const QString sentence = CoachWording::sentence(
            defaultGame(), explain(defaultGame(), *state, appraisal.played, appraisal.best()));
        QVERIFY2(sentence.contains("After f2, Black holds the whole diagonal"),
                 qPrintable(sentence));
    }

    void stableDiscsNeverFlip_data() { addRowPerGame(); }

    void stableDiscsNeverFlip() {
        QFETCH(const Game*, game);
        Random random(2);
        int seen = 0;
        for (int round = 0; round < 20; ++round) {
            PerSide<SquareSet> stable;
            for (const StatePtr& state : randomGame(*game, random)) {
                for (const Side side : bothSides) {
                    stable[side] |= stableDiscs(*game, state->board(), side);
                    QVERIFY((stable[side] - discsOf(state->board(), side)).empty());
                }
            }
            seen += stable.black.size();
        }
        QVERIFY(seen > 0);
    }

    void aHintIsSetAgainstTheMoveThatTempts() {
        // A corner looks better than a side, and loses.
        const Game& game = *findGame("tictactoe");
        const StatePtr state = stateAfter(game, "a1 b2 c3");
        const Hint hint = Analyst(game, {}).hint(*state);
        QVERIFY(hint.area.contains(hint.best.move().square()));
        QVERIFY(hint.explanation);
        QVERIFY(cornersOn(3).contains(hint.explanation->worse.moves.front().square()));
        QCOMPARE(hint.explanation->idea, Idea::Fork);
    }

    void praiseIsForTheOnlyMoveThatIsHardToSee() {
        const Game& game = defaultGame();
        const StatePtr state = stateAfter(
            game, "e6 f6 f5 f4 c3 d7 e3 d2 e7 d8 c8 c5 c6 b8 e8 f8 e2 d3 b5 e1 f3 d6 c4 b6 g4 f2 "
                  "g3 h5 f7 h4 c1 a4 g5 d1 g6 b3 a5 a6 b4 a3 f1 h6 g7 h8 c2 g2 h7 g8 c7");
        Analyst analyst(game, {});
        QCOMPARE(analyst.remark(*state, {analyst.best(*state)}).praise, Praise::OnlyWin);
        QVERIFY(!analyst.remark(*game.start(), {analyst.best(*game.start())}).praise);
    }

private:
    static bool isSlowToSolve(const Game& game, const GameState& state) {
        const int empties = state.board().count(Piece::Empty);
        return empties > 14 && empties <= game.facts().study.solveFrom;
    }

    /// Throws if a move is not legal.
    static Board boardAfter(StatePtr state, const Future& future) {
        for (const Move move : future.moves) {
            if (!state->isLegal(move)) {
                throw std::invalid_argument("illegal move in " +
                                            namesOf(future.moves).toStdString());
            }
            state = state->after(move);
        }
        return state->board();
    }

    static void verifyShown(const Game& game, const StatePtr& state, const Explanation& said) {
        const Side opponent = other(said.mover);
        const SquareSet corners = cornersOn(game.size());
        const SquareSet given = discsOf(boardAfter(state, said.worse), opponent) -
                                discsOf(boardAfter(state, said.better), opponent);
        QVERIFY(!said.squares().empty());
        QVERIFY(SquareSet::all(game.size()).contains(said.squares()));
        QVERIFY(!said.idea || game.facts().teaches(*said.idea));
        QVERIFY(said.idea != Idea::GivesCorner || given.meets(corners));
        if (said.idea == Idea::XSquare || said.idea == Idea::CSquare) {
            const SquareSet open = corners & emptySquares(state->board());
            QVERIFY(open.neighbours().contains(said.worse.moves.front().square()));
        }
        const QString sentence = CoachWording::sentence(game, said);
        QVERIFY2(!sentence.contains('{') && !sentence.contains("pass"), qPrintable(sentence));
    }
};

FLIPSIDE_TEST(CoachTest);

} // namespace flipside::test

#include "coach_test.moc"
