#include "model/library/explorer.h"
#include "tests/model/records/reading.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <QTest>

namespace flipside::test {

class ExplorerTest : public QObject {
    Q_OBJECT

private slots:
    void theExplorerJoinsSymmetriesAndTranspositions() {
        const auto games = readAll("(;GM[2]RE[W+R];B[fe];W[df];B[cc];W[dc];B[cd];W[fd])"
                                   "(;GM[2]RE[B+2];B[fe];W[df];B[cd];W[dc];B[cc];W[fd])"
                                   "(;GM[YWF];B[dd])"
                                   "(;GM[2]RE[0];B[cd];W[ec];B[ff];W[ef];B[fe](;W[ce])(;W[gf]))"
                                   "(;GM[2];B[fe];W[df];B[cc];W[dc];B[cd];W[bc])");
        const auto found = explore(games, stateAfter(defaultGame(), "f5 d6 c3 d3 c4")->board());
        QCOMPARE(found.size(), 2);
        QCOMPARE(namesOf(found[0].moves), "f4");
        QCOMPARE(found[0].games, 3);
        QCOMPARE((std::array{found[0].wins, found[0].draws, found[0].losses}),
                 (std::array{1, 1, 1}));
        QVERIFY(!found[1].score());
        QCOMPARE(namesOf(explore(games, defaultGame().start()->board()).at(0).moves),
                 "f5 c4 e6 d3");
    }

    void theExplorerAgreesWithPlayingEveryGameThrough() {
        Random random(9);
        std::vector<std::vector<StatePtr>> played;
        std::string text;
        for (int number = 0; number < 150; ++number) {
            played.push_back(randomGame(defaultGame(), random));
            for (std::size_t step = 1; step < played.back().size(); ++step) {
                const GameState& before = *played.back()[step - 1];
                text += nameOf(*std::ranges::find_if(before.legalMoves(),
                                                     [&](Move move) {
                                                         return before.after(move)->board() ==
                                                                played.back()[step]->board();
                                                     })) +
                        ' ';
            }
            text += '\n';
        }
        const auto games = readAll(text);
        const auto key = [](const StatePtr& state) {
            return PositionKey::of(Position8::from(state->board())).canonical();
        };
        for (const int ply : {1, 2, 3, 4, 5, 8, 30, 55, 58}) {
            const StatePtr state = played[ply][ply];
            const auto expected = std::ranges::count_if(played, [&](const auto& states) {
                return std::ranges::count(states, key(state), key) > 0;
            });
            std::ptrdiff_t found = 0;
            for (const Continuation& one : explore(games, state->board())) {
                QVERIFY(state->mustPass() || state->isLegal(one.moves.front()));
                found += one.games;
            }
            QCOMPARE(found, expected);
        }
    }

    void aGameFromASetUpStartIsFoundToo() {
        const Board board = stateAfter(defaultGame(), "f5 d6")->board();
        const auto games = readAll(flatString(board) + " X\nc3 d3");
        QVERIFY(games.games.at(0).record.setUp);
        QCOMPARE(
            namesOf(explore(games, stateAfter(defaultGame(), "f5 d6 c3")->board()).at(0).moves),
            "d3");
        QVERIFY(explore(games, stateAfter(defaultGame(), "f5")->board()).empty());
    }

private:
    template <class Read>
    static std::vector<Continuation> explore(const Read& read, const Board& board) {
        std::string joined;
        for (const ReadGame& game : read.games) {
            joined += packLine(game.record);
        }
        Explorer explorer(board);
        for (std::string_view lines = joined; const ReadGame& game : read.games) {
            explorer.add(summaryOf(game.record), PackedLine::take(lines));
        }
        return explorer.continuations();
    }
};

FLIPSIDE_TEST(ExplorerTest);

} // namespace flipside::test

#include "explorer_test.moc"
