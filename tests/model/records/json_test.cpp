#include "tests/model/records/imports.h"
#include "tests/support/registry.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace flipside::test {
namespace {

/// With single quotes, since moc cannot read raw strings.
QString json(QString text) {
    return text.replace('\'', '"');
}

QString eOthello(const QString& moves, const QString& more = {}) {
    return json("{'no':7,%1'players':['Ann','Bo'],'moves':['%2']}")
        .arg(more, moves.split(' ').join(json("','")));
}

/// `last` is one more entry in the list of moves.
QString quest(const QString& moves, const QString& last = {}, const QString& type = "reversi",
              const QString& start = {}) {
    return json("{'gtype':'%1','position':{'startPos':'%2','moves':[{'m':'%3'}%4]}}")
        .arg(type, start, moves.split(' ').join(json("'},{'m':'")),
             last.isEmpty() ? "" : ',' + last);
}

/// Egaroucid's save of these positions, each with the move that led to it.
QString egaroucid(const std::vector<std::pair<StatePtr, Move>>& positions,
                  const QString& more = {}) {
    QString text = '{' + more;
    for (const auto& [state, move] : positions) {
        const Board& board = state->board();
        PerSide<quint64> discs;
        for (const Square square : board.squares()) {
            for (const Side side : bothSides) {
                discs[side] = discs[side] << 1 | (board[square] == pieceOf(side) ? 1 : 0);
            }
        }
        text += json("'%1':{'board_player':%2,'board_opponent':%3,'player':%4,'policy':%5},")
                    .arg(64 - board.count(Piece::Empty))
                    .arg(discs[board.sideToMove])
                    .arg(discs[other(board.sideToMove)])
                    .arg(board.sideToMove == Side::Black ? 0 : 1)
                    .arg(move.isPass() ? -1 : 63 - board.indexOf(move.square()));
    }
    return text + json("'black_player':'Ann'}");
}

} // namespace

class JsonTest : public QObject {
    Q_OBJECT

private slots:
    void samplesGiveTheirFacts() {
        const QString players = "Black Player/White Player//";
        const QStringList ofQuest{
            players + "2025-03-01//Site=Othello "
                      "Quest/BlackElo=1400/WhiteElo=1390/TimeControl=300/GameId=placeholder"};
        QCOMPARE(factsOfAll(importSample("quest-1.json")), ofQuest);
        QCOMPARE(factsOfAll(importSample("quest-2-pass.json")), ofQuest);
        QCOMPARE(factsOfAll(importSample("egaroucid-save-1.json")),
                 QStringList{players + "2025-03-01/"});
        const QString rated = "/Site=eOthello/BlackElo=1200/WhiteElo=1100/GameId=";
        QCOMPARE(factsOfAll(importSample("eothello-1.json")),
                 QStringList{players + "/B+T" + rated + "1000001"});
        QCOMPARE(factsOfAll(importSample("eothello-list.json")),
                 QStringList({players + '/' + rated + '1', players + '/' + rated + '2'}));
    }

    void forms_data() {
        addReadingColumns();
        const QString one = eOthello("f5 d6");
        const QString two = quest("c4 c3");
        const QString both = "f5 d6 | c4 c3";
        addReading("the sample list", importSample("eothello-list.json"),
                   spaced("d3e3f3c5e6g2") + " | " + spaced("e6f6c4c5b6e7e8b5"));
        addReading("a list", '[' + one + ',' + two + ']', both);
        addReading("a line each", one + '\n' + two + '\n', both);
        addReading("a script", "data2=[" + one + ',' + two + "];", both);
        addReading("wrapped", json("{'games':[") + one + ',' + two + "]}", both);
        addReading("indented", QJsonDocument::fromJson(two.toUtf8()).toJson(), "c4 c3");
        addReading("in a post", "Look:\n```json\n" + one + "\n```\nThanks", "f5 d6");
        addReading("among transcripts", "d3c5\n" + one + "\nc4c3", "d3 c5 | " + both);
        addReading("quoting SGF", eOthello("f5", json("'x':'(;GM[2];B[dc])',")), "f5");
        addReading("quoted in SGF", "(;GM[2]C[" + QString(one).replace("]", "\\]") + "];B[dc])",
                   "d3");
        addReading("of another form", json("{'moves':'f5d6c3','players':2}"), "f5 d6 c3");
        addReading(
            "numbers with points",
            importSample("egaroucid-save-1.json").replace(QRegularExpression("(\\d),"), "\\1.0,"),
            "d3 c5 e6 e3");
        addReading("ten by ten", eOthello("e4 d4", json("'type':2,")), "reversi10: e4 d4");
        addReading("a pass", quest(QString(blackMustPass) + " - e3"),
                   QString(blackMustPass) + " pass e3");
        addReading("opening moves", quest("c3", {}, "reversi1", "f5d6"), "f5 d6 c3");
    }
    void forms() { checkReading(); }

    void nearlyJson_data() {
        addReadingColumns();
        const QString one = eOthello("f5 d6");
        const QString two = eOthello("f5 f6 e6");
        const QString commas = json("{'no':1,'players':['A','B'],'moves':['f5','d6',],}");
        addReading("commas too many", commas, "f5 d6");
        addReading("in a list", '[' + two + ",\n" + commas + ",\n" + two + ",\n]",
                   "f5 f6 e6 | f5 d6 | f5 f6 e6");
        addReading("no quotes", json("{'no':1,'moves':[f5,d6]}"), "f5 d6");
        addReading("Python", eOthello("f5 d6", json("'rated':True,")), "f5 d6");
        addReading("another key", json("{'no':1,'players':[],'kifu':'f5d6'}"), "f5 d6");
        addReading("turns of another form",
                   json("{'position':{'moves':[{'move':'f5'},{'move':'d6'}]}}"),
                   "! the record does not list the game’s moves");
        addReading("pairs", json("{'no':1,'players':[],'moves':[['f5','d6'],['c3']]}"), "f5 d6 c3");
        addReading("a last word", eOthello("f5 d6 resign"), "f5 d6");
        addReading("two forms", one + json("\n{'kifu':'c4c3'}"), "f5 d6 | c4 c3");
        addReading("illegal too", QString(commas).replace("d6", "d4"), "f5 ! the JSON has a…");
        addReading("anti", eOthello("f5 d6", json("'type':1,")).replace("]}", ",]}"),
                   "! Flipside does not play anti-Reversi…");
        addReading("from a web page",
                   importSample("egaroucid-save-1.json").replace(' ', QChar(0xa0)), "d3 c5 e6 e3");
    }
    void nearlyJson() { checkReading(); }

    void mendedGamesKeepTheirNames() {
        const QString text = json("{\u00a0'players':['A\u00a0a','B'],'moves':['f5','d6',]}");
        QCOMPARE(readOne(text.toStdString()).info.players.black, "A\u00a0a");
    }

    void faults_data() {
        addReadingColumns();
        const QString good = eOthello("c4");
        addReading("anti", '[' + eOthello("f5", json("'type':1,")) + ',' + good + ']',
                   "! Flipside does not play anti-Reversi, in which the fewest discs win | c4");
        addReading("octagon", eOthello("e4", json("'type':3,")),
                   "! Flipside does not play on an octagonal board");
        addReading("a new type", eOthello("f5", json("'type':9,")),
                   "! Flipside does not play eOthello type 9");
        addReading("shogi", quest("7776FU", {}, "shogi"), "! Flipside does not play shogi");
        addReading("only a summary", json("{'games':[{'players':[],'finalStatus':'SCORE:4'}]}"),
                   "! the record does not list the game’s moves");
        addReading("illegal", quest("f5 d4 c3"), "f5 ! move 2, d4: that square is taken");
        addReading("a number", eOthello("f5 44 c3"), "f5 ! move 2, 44: that is not a move");
        addReading("cut short", eOthello("f5 d6 c3").chopped(4), "f5 d6 ! the record is cut short");
        addReading("a lost comma",
                   '[' + eOthello("f5 d6").replace(json("5',"), json("5' ")) + ",\n" + good + ']',
                   json("f5 ! the JSON has a syntax error near “moves':['f5' 'd6']},” | c4"));
        addReading(
            "a lost comma between games", '[' + good + '\n' + good + ']',
            json("c4 | ! the JSON has a syntax error near “{'no':7,'players':['Ann'…” | c4"));
    }
    void faults() { checkReading(); }

    void aSyntaxErrorNamesItsLine() {
        const QString text = importSample("eothello-list.json").replace(json("'f3'"), "f3");
        const Reading reading = readAll(text.toStdString());
        QCOMPARE(reading.games.at(0).problem->line, 16);
        QVERIFY(reading.games.size() == 2 && !reading.games[1].problem);
    }

    void endings_data() {
        addReadingColumns();
        addReading("resigned", quest("f5", json("{'s':'LOSE:RESIGN'}")), "B+R");
        addReading("on time", quest("f5 d6", json("{'t':9,'s':'LOSE:TIMEUP'}")), "W+T");
        addReading("gone", quest("f5 d6", json("{'s':'LOSE:DISCONNECT'}")), "W+");
        addReading("the other is gone", quest("f5 d6", json("{'s':'WIN:DISCONNECT'}")), "B+");
        addReading("a score", quest("f5", json("{'m':'d6','s':'SCORE:-12'}")), "W+12");
        addReading("a draw", quest("f5", json("{'s':'DRAW'}")), "0");
        addReading("a status", eOthello("f5", json("'status':'Black resigned',")), "W+R");
        addReading(
            "discs",
            egaroucid({{defaultGame().start(), {}}}, json("'black_discs':30,'white_discs':34,")),
            "W+4");
    }
    void endings() {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);
        QCOMPARE(readOne(text.toStdString()).info.result.sgf(), expected.toStdString());
    }

    void anXotOpeningIsDealt() {
        const QString opening = "f5d6c3d3c4f4f6f3";
        const auto dealt = [](const QString& text) { return dealtIn(readOne(text.toStdString())); };
        QCOMPARE(dealt(quest("e6", {}, "reversix", opening)), 8);
        QCOMPARE(dealt(quest(spaced(opening + "e6"), {}, "reversix")), 8);
        QCOMPARE(dealt(quest(spaced(opening + "e6"))), 0);
    }

    void egaroucidGamesAreReadWhole() {
        Random random(3);
        for (int round = 0; round < 20; ++round) {
            std::vector<std::pair<StatePtr, Move>> positions{{defaultGame().start(), {}}};
            while (!positions.back().first->isOver()) {
                const Move move = random.pick(positions.back().first->legalMoves());
                const StatePtr next = positions.back().first->after(move);
                positions.emplace_back(next->mustPass() ? next->after(Move::pass()) : next, move);
            }
            // A save may also start from any position.
            positions.erase(positions.begin(), positions.begin() + round);
            const GameRecord record =
                readOne(egaroucid(positions, json("'memo':'a\\r\\nb',")).toStdString());
            QVERIFY(record.start()->board() == positions.front().first->board());
            QVERIFY(record.end()->board() == positions.back().first->board());
            QCOMPARE(record.notes.at(0).comment, "a\nb");
        }
    }

    void egaroucidBoardsMayBeEditedButNotDamaged() {
        const auto at = [](const char* moves) { return stateAfter(defaultGame(), moves); };
        const std::pair start{defaultGame().start(), Move()};
        const std::pair first{at("f5"), moveOf("f5")};
        const QString edited = QString::fromStdString(flatString(at("c4 c3 d3")->board()));
        QCOMPARE(summaryOf(egaroucid({start, first, {at("c4 c3 d3"), {}}}).toStdString()),
                 "f5 | [" + edited + " O]");
        QCOMPARE(summaryOf(egaroucid({start, first, {at("c4 c3"), moveOf("d6")}}).toStdString()),
                 "f5 d6 ! the position with 6 discs is damaged");
    }

    void limits() {
        const auto game = [](const std::string& value) {
            return eOthello("f5").chopped(1).toStdString() + ",\"x\":" + value + '}';
        };
        const auto nested = [&](int depth) {
            return game(repeated("[", depth) + repeated("]", depth));
        };
        QCOMPARE(summaryOf(nested(record_limits::jsonNesting - 1)), "f5");
        for (const int depth : {record_limits::jsonNesting, 1'000'000}) {
            QCOMPARE(summaryOf(nested(depth)),
                     "f5 ! the JSON is nested more than 100 deep, which is the limit");
        }
        QCOMPARE(summaryOf(game('[' + repeated("0,", record_limits::valuesInGame) + "0]")),
                 "f5 ! the game has more than 500000 values in brackets, which is the limit");
        QCOMPARE(summaryOf(game(std::string(record_limits::jsonBytesInGame, ' ') + '0')),
                 "f5 ! the game takes more than 16 MiB, which is the limit");
        QCOMPARE(readAll(game("?") + repeated("{\"\"?", 100'000)).games.size(),
                 record_limits::jsonSyntaxErrors);
    }

    void theLimitsOfAGameAreNotThoseOfAList() {
        constexpr int games = 600;
        const std::string game = eOthello("f5", "\"x\":[" + QString("0,").repeated(1000) + '"' +
                                                    QString(30'000, ' ') + "\"],")
                                     .toStdString();
        const Reading reading = readAll('[' + repeated(game + ',', games - 1) + game + ']');
        QCOMPARE(reading.games.size(), games);
        QVERIFY(!reading.games.back().problem);
    }
};

FLIPSIDE_TEST(JsonTest);

} // namespace flipside::test

#include "json_test.moc"
