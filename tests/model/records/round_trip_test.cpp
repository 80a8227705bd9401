#include "model/records/losses.h"
#include "model/records/notation.h"
#include "model/records/sgf/sgf.h"
#include "model/records/transcript/transcript.h"
#include "tests/model/records/reading.h"
#include "tests/support/registry.h"

namespace flipside::test {

class RoundTripTest : public QObject {
    Q_OBJECT

private slots:
    void sgfKeepsEverything_data() { addRowPerGame(); }
    void sgfKeepsEverything() {
        QFETCH(const Game*, game);
        Random random(1);
        for (int round = 0; round < 150; ++round) {
            const GameRecord record = randomRecord(*game, random);
            const std::string text = writeSgf(record);
            const GameRecord again = readOne(text);
            QVERIFY2(again.game == game && again.start()->board() == record.start()->board(),
                     text.c_str());
            QVERIFY2(again.moves == record.moves && again.branches == record.branches,
                     text.c_str());
            QVERIFY2(again.notes == record.notes && again.info == record.info, text.c_str());
            QCOMPARE(writeSgf(recordOf(*game, treeOf(again), again.info)), text);
        }
    }

    void otherFormatsKeepTheMainLine_data() { addRowPerGame(); }
    void otherFormatsKeepTheMainLine() {
        QFETCH(const Game*, game);
        Random random(2);
        for (int round = 0; round < 100; ++round) {
            const GameRecord record = randomRecord(*game, random);
            for (const std::string_view ending : {"ggf", "pgn", "txt"}) {
                const std::string text = findWrittenFormat(ending)->write(record);
                const GameRecord again = readOne(text);
                QVERIFY2(again.game == game && again.start()->board() == record.start()->board(),
                         text.c_str());
                auto line = record.mainLine();
                // A transcript holds no passes, so none can end it.
                if (ending == "txt" && !line.empty() && line.back().isPass()) {
                    line.pop_back();
                }
                QVERIFY2(again.mainLine() == line, text.c_str());
                if (ending != "txt") {
                    QCOMPARE(again.info.players.black, asKeptBy(ending, record.info.players.black));
                    QCOMPARE(again.info.players.white, asKeptBy(ending, record.info.players.white));
                    QCOMPARE(again.info.event, asKeptBy(ending, record.info.event));
                    QCOMPARE(again.info.date, record.info.date);
                }
            }
        }
    }

    void rewritingOurOwnFileLosesNothing_data() { addRowPerGame(); }
    void rewritingOurOwnFileLosesNothing() {
        QFETCH(const Game*, game);
        Random random(4);
        for (int round = 0; round < 50; ++round) {
            const GameRecord record = randomRecord(*game, random);
            for (const WrittenFormat& format : writtenFormats()) {
                const std::string text = format.write(record);
                QVERIFY2(lossesBetween(text, format.write(readOne(text)), 1).empty(), text.c_str());
            }
        }
    }

    void joinedTextsStayApart() {
        Random random(3);
        std::vector<GameRecord> records;
        for (int count = 0; count < 600; ++count) {
            const Game& game = count % 3 == 0 ? *random.pick(allGames()) : defaultGame();
            records.push_back(randomRecord(game, random, count % 2 == 0 ? 4 : 80));
        }
        for (const WrittenFormat& format : writtenFormats()) {
            std::string text;
            for (const GameRecord& record : records) {
                text += format.write(record);
            }
            const Reading reading = readAll(text);
            for (std::size_t index = 0; index < records.size(); ++index) {
                QCOMPARE(summaryOf(reading.games.at(index)),
                         summaryOf(format.write(records[index])));
            }
            QCOMPARE(reading.games.size(), records.size());
        }
    }

    void controlCharactersCannotSpoilAFile() {
        GameRecord record = readOne("f5d6");
        record.info.players.black = repeated({"\0\x01", 2}, 100).append("!");
        for (const std::string_view ending : {"sgf", "ggf", "pgn"}) {
            QCOMPARE(readOne(findWrittenFormat(ending)->write(record)).info.players.black,
                     std::string(200, ' ') + '!');
        }
    }

    void aRootPropertyAmongTheMovesIsNotWrittenThere() {
        const GameRecord record = readOne("(;GM[2];B[fe];W[df]GM[2](;B[cc])(;B[cd]))");
        QVERIFY(record.notes.empty());
    }

    void version1AlwaysOpensWhole() {
        const std::string text = Files::read(sourcePath("tests/samples/games-1.sgf"), 1 << 20);
        const Reading reading = readAll(text);
        QCOMPARE(summaryOf(text),
                 "reversi4: [XO--XO------XO-- O] pass c1 pass c4 pass c2 | ywf: [" +
                     QString(39, '-') + "GXO" + QString(39, '-') +
                     " O] c5 | tictactoe: a1 a2 b2 a3 c3");
        const GameRecord& reversi = reading.games.at(0).record;
        QVERIFY(
            reversi.info ==
            (GameInfo{{"Zoë [B]", "A\\B"}, "Club night", "2026-01-31", Result::fromSgf("W+R")}));
        QCOMPARE(namesOf(reversi.moves), "pass c1 pass c4 pass c2 c4");
        QVERIFY(reversi.branches == (std::map<NodeId, NodeId>{{7, 1}}));
        QVERIFY(reversi.notes ==
                (std::map<NodeId, Annotation>{
                    {0, {"White is stuck.\nBlack has two ways.", {{"XY", {"kept", "too"}}}}},
                    {1, {"Forced"}},
                    {2, {"<b>Best</b> (;-]"}},
                    {7, {"", {{"TE", {"1"}}}}}}));
        QVERIFY(reading.games.at(1).record.setUp->token == Side::White);
        QCOMPARE(reading.games.at(2).record.info.result.sgf(), "B+");
    }

private:
    static std::string asKeptBy(std::string_view ending, std::string text) {
        if (ending == "ggf") {
            std::ranges::replace(text, '[', '(');
            std::ranges::replace(text, ']', ')');
        }
        return onOneLine(text);
    }

    static std::string awkwardText(Random& random) {
        static const std::vector<std::string> parts{
            "[",     "]",  "\\", "\"", "(",    ")",    ";",   "(;GM[2]",
            "(;GM[", ";)", "{",  "}",  "\n",   " ",    "%",   "<b>&amp;</b>",
            "é",     "黒", "😀", "”]", "f5d6", "\\\n", "\"]", "\n[Event \"x\"]\n",
            ":"};
        std::string text = "a";
        for (int count = random.below(6); count > 0; --count) {
            text.insert(random.below(2) == 0 ? 0 : text.size(), random.pick(parts));
        }
        return text;
    }

    static StatePtr randomStart(const Game& game, Random& random) {
        Board board = game.start()->board();
        if (random.below(2) == 0) {
            return game.start();
        }
        const bool hasToken = game.facts().hasToken;
        const int emptiness = 1 + random.below(4);
        for (const Square square : board.squares()) {
            board[square] = random.below(4) < emptiness - 1
                                ? Piece::Empty
                                : static_cast<Piece>(random.below(hasToken ? 4 : 3));
        }
        const auto side = [&] { return random.below(2) == 0 ? Side::Black : Side::White; };
        board.sideToMove = side();
        if (hasToken && random.below(3) > 0) {
            board.token = side();
        }
        return game.setUp(board);
    }

    static GameRecord randomRecord(const Game& game, Random& random, int mostMoves = 120) {
        GameTree tree(randomStart(game, random));
        for (int lines = 1 + random.below(6); lines > 0; --lines) {
            NodeId node = random.below(tree.size());
            for (int left = random.below(mostMoves); left > 0 && !tree[node].state->isOver();
                 --left) {
                node = tree.child(node, random.pick(tree[node].state->legalMoves()));
            }
        }
        for (int notes = random.below(12); notes > 0; --notes) {
            Annotation& note = tree.annotation(random.below(tree.size()));
            if (random.below(2) == 0) {
                note.comment = awkwardText(random);
            } else {
                note.properties.push_back({std::string("XY") + static_cast<char>('A' + notes),
                                           {awkwardText(random), ""}});
            }
        }
        return recordOf(game, tree,
                        {{awkwardText(random), awkwardText(random)},
                         awkwardText(random),
                         "2026-01-31",
                         Result::fromSgf("W+R")});
    }
};

FLIPSIDE_TEST(RoundTripTest);

} // namespace flipside::test

#include "round_trip_test.moc"
