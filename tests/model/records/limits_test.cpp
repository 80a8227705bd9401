#include "model/records/sgf/sgf.h"
#include "model/search/search_request.h"
#include "tests/model/records/reading.h"
#include "tests/support/registry.h"

#include <QThread>

#include <future>

namespace flipside::test {

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void aFileOverTheLimitIsRefusedUnread() {
        // Pages that are never touched take no memory.
        const std::size_t size = record_limits::fileBytes + 1;
        const std::unique_ptr<char, void (*)(void*)> bytes(static_cast<char*>(std::calloc(size, 1)),
                                                           std::free);
        QCOMPARE(summaryOf({bytes.get(), size}), "!! it is over the limit of 512 MiB");
    }

    void gamesPastTheLimitAreNotRead() {
        int games = 0;
        const auto problem =
            readGames(repeated("(;TY[a];)", record_limits::gamesInFile + 5), {},
                      [&](ReadGame&& /*game*/, double /*progress*/) { return ++games > 0; });
        QCOMPARE(games, record_limits::gamesInFile);
        QVERIFY(problem && problem->fault == Fault::TooManyGames);
    }

    void movesInAGame() {
        const auto game = [](int moves) { return "(;GM[2]" + repeated("(;B[fe])", moves) + ')'; };
        QCOMPARE(readOne(game(record_limits::movesInGame)).size(), record_limits::movesInGame + 1);
        QCOMPARE(summaryOf(game(record_limits::movesInGame + 1) + game(1)),
                 "f5 ! the game has more than 100000 moves, which is the limit | f5");
    }

    void valuesInAGame() {
        const auto game = [](int values) { return "(;B[fe]XY" + repeated("[]", values - 1) + ')'; };
        QCOMPARE(summaryOf(game(record_limits::valuesInGame)), "f5");
        QCOMPARE(summaryOf(game(record_limits::valuesInGame + 1) + game(2)),
                 "f5 ! the game has more than 500000 values in brackets, which is the limit | f5");
    }

    void movesInALine() {
        const EndlessGame game;
        RecordBuilder builder(game);
        for (int count = 0; count <= record_limits::movesInLine; ++count) {
            QVERIFY(!builder.isBroken());
            builder.play(Square{}, "a1", 0);
        }
        const ReadGame read = std::move(builder).finish();
        QVERIFY(read.problem && read.problem->fault == Fault::LineTooLong);
        QCOMPARE(read.record.size(), record_limits::movesInLine + 1);
    }

    void nesting() {
        const auto sgf = [](int depth) {
            return "(;GM[2]" + repeated("(;", depth) + "B[fe]" + repeated(")", depth + 1) +
                   "(;GM[2];B[dc])";
        };
        const auto pgn = [](int depth) {
            return "[Event \"\"]\nf5" + repeated("(d3", depth) + repeated(")", depth) + "d6";
        };
        const QString refusal = "! variations are nested more than 10000 deep, which is the limit";
        QStringList found;
        onASmallStack([&] {
            for (const int depth : {record_limits::nesting, record_limits::nesting + 1, 300'000}) {
                found << summaryOf(sgf(depth)) << summaryOf(pgn(depth));
            }
        });
        QCOMPARE(found, QStringList({"f5 | d3", "f5 d6", refusal + " | d3", "f5 d6 " + refusal,
                                     refusal + " | d3", "f5 d6 " + refusal}));
    }

    void theDeepestTreeOverflowsNoStack() {
        const EndlessGame game;
        constexpr int depth = 5 * record_limits::nesting;
        GameRecord record{.game = &game};
        for (NodeId tip = 0; tip < 2 * depth;) {
            record.add(tip, Square{1, 1});
            tip = record.add(tip, Square{0, 0});
        }
        GameRecord again;
        std::string text;
        onASmallStack([&] {
            again = recordOf(game, treeOf(record));
            text = writeSgf(again);
        });
        QVERIFY(again.moves == record.moves && again.branches == record.branches);
        QCOMPARE(std::ranges::count(text, '('), 2 * depth + 1);
    }

    /// A reader that took quadratic time over any of these would not finish.
    void floodsAreRefused() {
        for (const char* opening : {"", "(;GM[2]", "(;TY[8]", "[Event \"\"]\n"}) {
            for (const char* piece : {"(;", "(", ")", "[", "]", "{", "\"", "f5", "pa", "( "}) {
                const std::string flood = repeated(piece, 200'000);
                const QString summary = summaryOf(opening + flood);
                const bool isHarmless = opening[0] == '[' ? QString("[]\"").contains(piece)
                                                          : opening[0] == '(' && piece[0] == ')';
                QVERIFY2(summary.contains('!') != isHarmless, qPrintable(QString(opening) + piece));
            }
        }
    }

    void movesAfterAFloodOfWordsAreNotLostInSilence() {
        QVERIFY(summaryOf("f5d6 " + repeated("so ", 100'000) + "c3d3").contains('!'));
    }

private:
    /// Any move is legal, for ever. No real game has lines long enough to reach the limits.
    class EndlessGame : public Game {
        struct State : GameState {
            const Board& board() const override { return start->board(); }
            const std::vector<Move>& legalMoves() const override { return start->legalMoves(); }
            std::optional<Outcome> outcome() const override { return {}; }
            int movesSincePlacing() const override { return 0; }
            StatePtr after(Move /*move*/) const override { return std::make_shared<State>(*this); }
            Refusal whyNot(Square /*square*/) const override { return {}; }

            StatePtr start = defaultGame().start();
        };

        struct Lenient : Referee {
            bool play(Move /*move*/) override { return true; }
            void takeBack() override {}
            Side sideToMove() const override { return Side::Black; }
            StatePtr state() const override { return std::make_shared<State>(); }
        };

    public:
        EndlessGame() : Game(defaultGame().facts()) {}

        int size() const override { return defaultGame().size(); }
        const Level& level(int number) const override { return defaultGame().level(number); }
        StatePtr start() const override { return std::make_shared<State>(); }
        std::unique_ptr<Referee> referee(const Board* /*setUp*/) const override {
            return std::make_unique<Lenient>();
        }
        StatePtr setUp(const Board& /*board*/) const override { return start(); }
        std::uint64_t perft(const GameState& /*state*/, int /*depth*/) const override { return 0; }
        SearchResult search(const GameState& /*state*/, const SearchRequest& /*request*/,
                            HashTable& /*table*/) const override {
            return {};
        }
        int appeal(const GameState& /*state*/, Move /*move*/,
                   Instinct /*instinct*/) const override {
            return 0;
        }
    };

    static void onASmallStack(const std::function<void()>& work) {
        // The thread sanitizer sees the wait for a future, but not that for a QThread.
        std::packaged_task<void()> task(work);
        std::future<void> done = task.get_future();
        const std::unique_ptr<QThread> thread(QThread::create(std::ref(task)));
        thread->setStackSize(256 << 10);
        thread->start();
        thread->wait();
        done.get();
    }
};

FLIPSIDE_TEST(LimitsTest);

} // namespace flipside::test

#include "limits_test.moc"
