#include "model/games/ywf/ywf.h"
#include "tests/support/games.h"
#include "tests/support/plain_reversi.h"
#include "tests/support/registry.h"

namespace flipside::test {
namespace {

/// YWF as its rules are worded, remembering every position of the game in full.
class PlainYwf {
public:
    explicit PlainYwf(const Board& start) : seen_{start} {}

    const Board& board() const { return seen_.back(); }
    void play(Move move) { seen_.push_back(after(board(), move)); }

    std::vector<Move> moves() const {
        if (board().count(Piece::Empty) == 0) {
            return {};
        }
        auto result = actions(board());
        if (result.empty() && !actions(after(board(), Move::pass())).empty()) {
            result.push_back(Move::pass());
        }
        return result;
    }

private:
    static Board after(Board board, Move move) {
        const Side mover = board.sideToMove;
        if (!move.isPass()) {
            if (board[move.square()] == Piece::Grey) {
                board.token = board.token ? std::nullopt : std::optional(other(mover));
            }
            for (const Square square : plain::flankedFrom(board, move.square())) {
                board[square] = board[square] == Piece::Grey ? pieceOf(mover) : Piece::Grey;
            }
            board[move.square()] = pieceOf(mover);
        }
        board.sideToMove = other(mover);
        return board;
    }

    std::vector<Move> actions(const Board& board) const {
        std::vector<Move> result;
        for (const Square square : board.squares()) {
            if (plain::flankedFrom(board, square).empty()) {
                continue;
            }
            const bool mayChange =
                board[square] == Piece::Grey && board.token != other(board.sideToMove);
            if (board[square] == Piece::Empty ||
                (mayChange && std::ranges::count(seen_, after(board, square)) == 0)) {
                result.emplace_back(square);
            }
        }
        return result;
    }

    std::vector<Board> seen_;
};

QString sortedNames(std::vector<Move> moves) {
    std::ranges::sort(moves);
    return namesOf(moves);
}

QString bannedChanges(const GameState& state) {
    std::vector<Move> banned;
    for (const Square square : state.board().squares()) {
        if (state.refusal(square) == Refusal::ChangeRepeats) {
            banned.emplace_back(square);
        }
    }
    return banned.empty() ? "-" : sortedNames(banned);
}

QString nameOr(std::optional<Side> side, const QString& neither) {
    if (!side) {
        return neither;
    }
    return side == Side::Black ? "black" : "white";
}

} // namespace

class YwfTest : public QObject {
    Q_OBJECT

private slots:
    void theStartMatchesTheReference() {
        const StatePtr start = ywf().start();
        QCOMPARE(sortedNames(start->legalMoves()), "c4 c5 c6 d3 d4 d7 e7 f3 f6 f7 g3 g4 g6");
        const QList<quint64> counts{13, 118, 1178, 10386, 104706, 1001310};
        for (int depth = 1; depth <= counts.size(); ++depth) {
            QCOMPARE(ywf().perft(*start, depth), counts[depth - 1]);
        }
    }

    void bitboardsAgreeWithThePlainRules() {
        Random random(1);
        int gamesWithABan = 0;
        for (int round = 0; round < 150; ++round) {
            StatePtr state = ywf().start();
            PlainYwf plain(state->board());
            bool banned = false;
            while (true) {
                QCOMPARE(state->board(), plain.board());
                QCOMPARE(state->legalMoves(), plain.moves());
                if (state->isOver()) {
                    break;
                }
                banned = banned || bannedChanges(*state) != "-";
                const Move move = random.pick(state->legalMoves());
                state = state->after(move);
                plain.play(move);
            }
            gamesWithABan += banned ? 1 : 0;
        }
        QVERIFY(gamesWithABan > 40);
    }

    void aRefusedChangeNamesItsRule() {
        QCOMPARE(ywf().start()->refusal(moveOf("e5")), Refusal::ChangeFlanksNothing);
        QCOMPARE(stateAfter(ywf(), "d4 g4")->refusal(moveOf("f6")), Refusal::ChangeLacksToken);
        QCOMPARE(stateAfter(ywf(), "f3 g6 d3 f4")->refusal(moveOf("f5")), Refusal::ChangeRepeats);
    }

    void theTokenBreaksATie() {
        Board board{.size = 9};
        board[{0, 0}] = Piece::Black;
        board[{8, 8}] = Piece::White;
        for (const std::optional<Side> token :
             {std::optional<Side>(), {Side::Black}, {Side::White}}) {
            board.token = token;
            const Outcome outcome = ywf().setUp(board)->outcome().value();
            QCOMPARE(outcome.winner, token);
            QCOMPARE(outcome.byTieBreak, token.has_value());
        }
    }

    void theReferenceGamesEndAsRecorded() {
        const auto rows = sharedTable("rules/ywf-games.tsv");
        if (rows.isEmpty()) {
            QSKIP("the shared reference files are not here");
        }
        for (const QStringList& row : rows) {
            const StatePtr end = stateAfter(ywf(), row[0]);
            const Board& board = end->board();
            const QStringList found{row[0],
                                    QString::fromStdString(flatString(board)),
                                    nameOr(board.token, "centre"),
                                    QString::number(board.count(Piece::Black)),
                                    QString::number(board.count(Piece::White)),
                                    nameOr(end->outcome().value().winner, "draw")};
            QCOMPARE(found, row);
        }
    }

    void theReferenceRepetitionsAreBanned() {
        const auto rows = sharedTable("rules/ywf-repetition.tsv");
        if (rows.isEmpty()) {
            QSKIP("the shared reference files are not here");
        }
        for (const QStringList& row : rows) {
            const StatePtr state = stateAfter(ywf(), row[0]);
            const QStringList found{row[0], bannedChanges(*state), sortedNames(state->legalMoves()),
                                    QString::number(ywf().perft(*state, 3))};
            QCOMPARE(found, row);
        }
    }
};

FLIPSIDE_TEST(YwfTest);

} // namespace flipside::test

#include "ywf_test.moc"
