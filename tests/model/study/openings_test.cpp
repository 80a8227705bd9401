#include "model/fitting/opening_generator.h"
#include "model/games/built_in.h"
#include "model/games/reversi/position_key.h"
#include "model/records/listed_game.h"
#include "model/search/hash_table.h"
#include "model/session/balanced_openings.h"
#include "model/study/explorer.h"
#include "model/study/opening_names.h"
#include "model/study/review.h"
#include "tests/model/records/reading.h"
#include "tests/support/registry.h"

#include <set>

namespace flipside::test {

class OpeningsTest : public QObject {
    Q_OBJECT

private slots:
    void everyNameIsFoundWhicheverWayUp() {
        QVERIFY(namedOpenings().size() >= 60);
        for (const NamedOpening& opening : namedOpenings()) {
            // These four leave the start as it is.
            for (const int symmetry : {0, 3, 4, 7}) {
                std::vector<Move> moves = joinedMoves(opening.moves);
                for (Move& move : moves) {
                    move = toMove<Position8>(imageOf(toCell(move, 8), 8, symmetry));
                }
                QCOMPARE(nameAfter(namesOf(moves)), opening.name);
            }
        }
    }

    void aNameFollowsThePositionAndLastsUntilTheNext() {
        QCOMPARE(nameAfter("f5"), "");
        QCOMPARE(nameAfter("f5 d6 c3 d3 c4"), "Tiger");
        QCOMPARE(nameAfter("f5 d6 c4 d3 c3"), "Tiger");
        QCOMPARE(nameAfter("f5 d6 c3 d3 c4 b5"), "Tiger");
        QCOMPARE(openingName(Session(*findGame("ywf"), {})), "");
    }

    void theBuiltInOpeningsAreLegalDistinctAndBalanced() {
        const QStringList lines = QString::fromUtf8(builtInOpenings()).trimmed().split('\n');
        std::set<PositionKey> positions;
        HashTable table;
        for (const QString& line : lines) {
            const auto moves = joinedMoves(line.toStdString());
            QCOMPARE(line.size(), 2 * dealtMoves);
            const StatePtr state = stateAfter(defaultGame(), namesOf(moves));
            positions.insert(PositionKey::of(Position8::from(state->board())).canonical());
            if (positions.size() % 50 == 0) {
                QVERIFY(std::abs(defaultGame().search(*state, {{.depth = 12}}, table).score) < 400);
            }
        }
        QCOMPARE(positions.size(), 2000);
        QVERIFY(lines.contains(QString::fromStdString(makeBalancedOpenings(1, 1)).trimmed()));
    }

    void dealtMovesAreNeitherUndoneNorJudged() {
        GameTree tree(defaultGame().start());
        Random random(1);
        const NodeId first = dealOpening(tree, random);
        Session session(defaultGame(), {}, tree);
        session.browse(first);
        QVERIFY(session.isBlank() && !session.canUndo() && !session.canDeleteLine());
        session.play(session.state().legalMoves().front());
        QCOMPARE(session.node().moveNumber, 9);
        QCOMPARE(reviewTasks(session.tree(), session.cursor()).size(), 1);
        session.undo();
        QVERIFY(!session.isBlank() && !session.canUndo());
    }

    void theExplorerJoinsSymmetriesAndTranspositions() {
        const auto games =
            collectionOf("(;GM[2]RE[W+R];B[fe];W[df];B[cc];W[dc];B[cd];W[fd])"
                         "(;GM[2]RE[B+2];B[fe];W[df];B[cd];W[dc];B[cc];W[fd])"
                         "(;GM[YWF];B[dd])"
                         "(;GM[2]RE[0];B[cd];W[ec];B[ff];W[ef];B[fe](;W[ce])(;W[gf]))"
                         "(;GM[2];B[fe];W[df];B[cc];W[dc];B[cd];W[bc])");
        const auto found = explore(games, stateAfter(defaultGame(), "f5 d6 c3 d3 c4")->board());
        QCOMPARE(found.size(), 2);
        QCOMPARE(namesOf(found[0].moves), "f4");
        QCOMPARE(found[0].games, (std::vector{0, 1, 3}));
        QCOMPARE((std::array{found[0].wins, found[0].draws, found[0].losses}),
                 (std::array{1, 1, 1}));
        QVERIFY(!found[1].score());
        QCOMPARE(explore(games, defaultGame().start()->board()).front().moves.size(), 4);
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
        const auto games = collectionOf(text);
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
                QVERIFY(state->isLegal(one.moves.front()));
                found += std::ssize(one.games);
            }
            QCOMPARE(found, state->mustPass() ? 0 : expected);
        }
    }

private:
    static std::string_view nameAfter(const QString& moves) {
        Session session(defaultGame(), {});
        playAll(session, moves);
        return openingName(session);
    }

    static Collection collectionOf(const std::string& text) {
        Collection batches;
        for (const ReadGame& game : readAll(text).games) {
            batches.add(std::make_shared<std::deque<ListedGame>>(1, ListedGame{game}));
        }
        return batches;
    }
};

FLIPSIDE_TEST(OpeningsTest);

} // namespace flipside::test

#include "openings_test.moc"
