#include "model/base/symmetry.h"
#include "model/book/opening_book.h"
#include "model/catalog/game_list.h"
#include "model/fitting/book_grower.h"
#include "model/network/checksummed_file.h"
#include "model/search/hash_table.h"
#include "model/session/balanced_openings.h"
#include "model/session/game_symmetry.h"
#include "model/strategies/strategy.h"
#include "model/study/analyst.h"
#include "model/study/book_exit.h"
#include "model/study/opening_names.h"
#include "tests/support/disk.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <set>

namespace flipside::test {

class OpeningBookTest : public QObject {
    Q_OBJECT

private slots:
    void everyImageOfAPositionHasTheSameMoves() {
        const Board board = boardAfter("f5 d6 c3 d3");
        const std::vector<BookMove> moves = book().movesAt(board);
        QVERIFY(moves.size() > 2 &&
                std::ranges::is_sorted(moves, std::greater(), &BookMove::score));
        for (int number = 1; number < symmetryCount; ++number) {
            const auto symmetry = static_cast<Symmetry>(number);
            const std::vector<BookMove> turned = book().movesAt(imageOf(board, symmetry));
            QCOMPARE(turned.size(), moves.size());
            for (BookMove one : moves) {
                one.move = imageOf(one.move, 8, symmetry);
                QCOMPARE(std::ranges::count(turned, one), 1);
            }
        }
    }

    void itHasEveryNamedOpeningAndNothingOfOtherBoards() {
        for (const NamedOpening& opening : namedOpenings()) {
            QVERIFY2(!book().movesAt(boardAfter(namesOf(joinedMoves(opening.moves)))).empty(),
                     opening.name.data());
        }
        QVERIFY(book().movesAt(boardAfter(blackMustPass)).empty());
        QVERIFY(book().movesAt(findGame("reversi6")->start()->board()).empty());
        QVERIFY(book().write().size() <= OpeningBook::largestFile);
    }

    void aScoreIsTheBestOfItsMoves() {
        for (std::size_t index = 0; index < book().entries().size(); index += 37) {
            const OpeningBook::Entry& entry = book().entries()[index];
            QCOMPARE(book().movesAt(entry.position.board()).at(0).score, entry.score);
        }
    }

    void itGrowsAlikeOnAnyThreadsAndAfterAStop() {
        const OpeningBook whole = grown(seed(), 12, 1);
        QCOMPARE(whole.entries().size(), grown(seed(), 12, 3).entries().size());
        QVERIFY(whole.entries().size() > 20);
        QVERIFY(grown(OpeningBook::read(grown(seed(), 5, 2).write()), 7, 3).write() ==
                whole.write());
    }

    void aDropOutMoveIsTheBestThatLeavesTheBook() {
        const OpeningBook small = grown(seed(), 10, 1);
        HashTable table;
        for (const OpeningBook::Entry& entry : small.entries()) {
            const StatePtr state = defaultGame().setUp(entry.position.board());
            SearchRequest request{.limits = {.depth = small.depth()}};
            for (const Move move : state->legalMoves()) {
                if (!small.find(BookPosition::of(state->after(move)->board()))) {
                    request.candidates.push_back({move});
                }
            }
            QCOMPARE(entry.dropOut == passCell, request.candidates.empty());
            QVERIFY(request.candidates.empty() ||
                    defaultGame().search(*state, request, table).score == entry.dropOutScore);
        }
    }

    void theFirstFormatStillOpens() {
        const OpeningBook sample =
            OpeningBook::read(contentOf(sourcePath("tests/samples/book-1.book")).toStdString());
        QCOMPARE(sample.depth(), 2);
        QCOMPARE(sample.movesAt(boardAfter("f5")).size(), 3);
    }

    void aBadFileIsRefusedWithTheCause() {
        const auto faultIn = [](const std::string& bytes) {
            try {
                OpeningBook::read(bytes);
                return QString();
            } catch (const BadTrainingFile& fault) {
                return QString(fault.what());
            }
        };
        OpeningBook::Entry impossible = seed().entries().front();
        impossible.dropOut = 200;
        QCOMPARE(faultIn(OpeningBook(2, {impossible}).write()), "its position 1 is impossible");
        QCOMPARE(faultIn(OpeningBook().write()), "it does not say how deeply it was searched");
        QCOMPARE(faultIn(seed().write() + 'x'), "it is damaged: its checksum is wrong");
    }

    void onlyLevelTenPlaysFromItAndWithVariety() {
        StatePtr state = stateAfter(defaultGame(), "f5");
        const auto play = [&](int level, const ThinkingLimits& limits, Random& random) {
            SearchResult result;
            HashTable table(1 << 16);
            levelStrategy(defaultGame(), defaultGame().level(level), limits)
                ->chooseMove(*state, {random, table, {}, &result});
            return result;
        };
        Random random(1);
        QCOMPARE(play(10, {.depth = 2}, random).nodes, 0);
        QVERIFY(play(9, {.depth = 2}, random).nodes > 0);
        QVERIFY(play(10, {.depth = 2, .book = std::make_shared<OpeningBook>()}, random).nodes > 0);
        std::set<BookPosition> reached;
        for (int round = 0; round < 30; ++round) {
            state = defaultGame().start();
            for (int ply = 0; ply < 10; ++ply) {
                const SearchResult result = play(10, {.depth = 2}, random);
                QVERIFY(result.nodes > 0 ||
                        result.score >= book().movesAt(state->board())[0].score - onePiece);
                state = state->after(result.move);
            }
            reached.insert(BookPosition::of(state->board()).canonical());
        }
        QVERIFY(reached.size() > 5);
    }

    void aReviewTakesSoundMovesFromItAndSearchesFaults() {
        const StatePtr state = stateAfter(defaultGame(), "f5 d6 c3");
        const std::vector<BookMove> moves = book().movesAt(state->board());
        Analyst analyst(defaultGame(), {});
        const Appraisal sound = analyst.appraise(*state, moves.front().move);
        QCOMPARE(sound.played.moves, book().lineFrom(state->board(), moves.front().move));
        QCOMPARE(sound.played.score, moves.front().score);
        QCOMPARE(Analyst(defaultGame(), {}, 3).appraise(*state, moves.front().move).played.depth,
                 3);
        const Appraisal fault =
            analyst.appraise(*stateAfter(defaultGame(), "f5 f6 e6 f4"), moveOf("g7"));
        QCOMPARE(fault.best().depth, defaultGame().facts().study.depth);
    }

    void eachSideLeavesItOnce() {
        Session session(defaultGame(), {});
        playAll(session, "f5 d6");
        QVERIFY(!bookExits(session.game(), session.tree(), session.cursor()).black);
        Random random(2);
        while (session.node().moveNumber < 30) {
            session.play(random.pick(session.state().legalMoves()));
        }
        const auto exits = bookExits(session.game(), session.tree(), session.cursor());
        for (const NodeId node : session.tree().lineTo(session.cursor())) {
            const NodeId exit = exits[session.tree()[node].mover].value();
            QVERIFY(node > exit ||
                    isBookMove(session.game(), session.tree(), node) == (node < exit));
        }
    }

private:
    static const OpeningBook& book() { return OpeningBook::builtIn(); }
    static Board boardAfter(const QString& moves) {
        return stateAfter(defaultGame(), moves)->board();
    }

    static OpeningBook seed() {
        BookGrower grower(defaultGame(), OpeningBook(2, {}), 1);
        grower.addLines({movesOf("f5 d6")});
        return grower.book();
    }

    static OpeningBook grown(const OpeningBook& start, int rounds, int threads) {
        BookGrower grower(defaultGame(), start, threads);
        for (int round = 0; round < rounds; ++round) {
            grower.expand(3);
        }
        return grower.book();
    }
};

FLIPSIDE_TEST(OpeningBookTest);

} // namespace flipside::test

#include "opening_book_test.moc"
