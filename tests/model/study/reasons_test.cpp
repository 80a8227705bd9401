#include "model/study/analyst.h"
#include "model/study/reasons.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <set>

namespace flipside::test {

/// Checks what a reason states, by playing moves out and with nothing of model/study.
class FactChecker {
public:
    FactChecker(StatePtr state, ScoredLine line, Random& random)
        : state_(std::move(state)), line_(std::move(line)), next_(state_->after(line_.move())),
          mover_(state_->sideToMove()), random_(random) {}

    bool holds(const Reason& reason) {
        using enum Reason::Kind;
        switch (reason.kind) {
        case OnlyMove:
            return state_->legalMoves() == std::vector{line_.move()};
        case WinsAtOnce:
            return isWonBy(*next_, mover_);
        case StopsWin:
            return isWonBy(*after({reason.rival, reason.square}), other(mover_)) &&
                   std::ranges::none_of(next_->legalMoves(), [&](Move reply) {
                       return isWonBy(*next_->after(reply), other(mover_));
                   });
        case WinsByForce:
            return reason.amount > 0 && -perfectPlay(*next_) == reason.amount;
        case HoldsDraw:
            return perfectPlay(*next_) == 0 && perfectPlay(*after({reason.rival})) > 0;
        case TakesCorner:
            return isCorner(line_.move());
        case ForcesPass:
            return next_->legalMoves() == std::vector{Move::pass()};
        case GuardsCorner:
            return isCorner(reason.square) && after({reason.rival})->isLegal(reason.square) &&
                   std::ranges::none_of(next_->legalMoves(),
                                        [&](Move reply) { return isCorner(reply); });
        case GainsStable:
            return gainsThatSurvive() >= reason.amount;
        case KeepsLastMove:
            return endsRegionOf(reason.amount);
        case LimitsMoves:
            return !next_->mustPass() && std::ssize(next_->legalMoves()) == reason.amount &&
                   std::ssize(after({reason.rival})->legalMoves()) == reason.rivalAmount &&
                   reason.amount < reason.rivalAmount;
        case SearchFound:
            return !line_.exact || -perfectPlay(*next_) == line_.score;
        }
        return false;
    }

private:
    StatePtr after(const std::vector<Move>& moves) const {
        StatePtr state = state_;
        for (const Move move : moves) {
            if (!state->isLegal(move)) {
                throw std::runtime_error("a reason names an illegal move");
            }
            state = state->after(move);
        }
        return state;
    }

    static bool isWonBy(const GameState& state, Side side) {
        return state.isOver() && state.outcome()->winner == side;
    }

    bool isCorner(Move move) const {
        const int last = state_->board().size - 1;
        return !move.isPass() && move.square().column % last == 0 && move.square().row % last == 0;
    }

    /// For the side to move. Throws unless it is the same whoever wins the lines that were cut off.
    static Score perfectPlay(const GameState& state) {
        const Board& board = state.board();
        const int depth = board.count(Piece::Empty) <= 9 && board.size != 9 ? 20 : 5;
        const Score least = minimax(state, depth, -infiniteScore, -infiniteScore, infiniteScore);
        if (least != minimax(state, depth, infiniteScore, -infiniteScore, infiniteScore)) {
            throw std::runtime_error("a score is called exact that cannot be proven");
        }
        return least;
    }

    static Score minimax(const GameState& state, int depth, Score ifCutOff, Score alpha,
                         Score beta) {
        if (const auto outcome = state.outcome()) {
            const Score margin = outcome->byTieBreak ? onePiece / 2 : outcome->margin * onePiece;
            return outcome->winner == state.sideToMove() ? margin : -margin;
        }
        if (depth == 0) {
            return ifCutOff;
        }
        for (const Move move : state.legalMoves()) {
            if (alpha < beta) {
                alpha = std::max(alpha,
                                 -minimax(*state.after(move), depth - 1, -ifCutOff, -beta, -alpha));
            }
        }
        return alpha;
    }

    int gainsThatSurvive() {
        auto gains = state_->play(line_.move()).changes;
        for (int game = 0; game < 30; ++game) {
            for (StatePtr state = next_; state; state = randomStep(*state)) {
                std::erase_if(gains, [&](const PieceChange& gain) {
                    return state->board()[gain.square] != pieceOf(mover_);
                });
            }
        }
        return static_cast<int>(gains.size());
    }

    StatePtr randomStep(const GameState& state) {
        return state.isOver() ? nullptr : state.after(random_.pick(state.legalMoves()));
    }

    bool endsRegionOf(int size) const {
        const Board& board = state_->board();
        std::set<Square> region{line_.move().square()};
        for (int round = 0; round <= size; ++round) {
            for (const Square square : board.squares()) {
                if (board[square] == Piece::Empty && std::ranges::any_of(region, [&](Square one) {
                        return std::abs(one.column - square.column) <= 1 &&
                               std::abs(one.row - square.row) <= 1;
                    })) {
                    region.insert(square);
                }
            }
        }
        std::vector<Move> played;
        for (const Move move : line_.moves) {
            played.push_back(move);
            const StatePtr state = after(played);
            if (std::ranges::none_of(
                    region, [&](Square one) { return state->board()[one] == Piece::Empty; })) {
                return std::ssize(region) == size && state->sideToMove() != mover_;
            }
        }
        return false;
    }

    StatePtr state_;
    ScoredLine line_;
    StatePtr next_;
    Side mover_;
    Random& random_;
};

class ReasonsTest : public QObject {
    Q_OBJECT
    using Kind = Reason::Kind;

private slots:
    void aReasonIsGivenWhereItHoldsAndNotElsewhere_data() {
        QTest::addColumn<int>("kind");
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("position");
        QTest::addColumn<QString>("having");
        QTest::addColumn<QString>("lacking");
        const auto row = [](const char* name, Kind kind) -> QTestData& {
            return QTest::newRow(name) << static_cast<int>(kind);
        };
        const QString nearCorner = "-OX- -OX- ---- ----";
        row("at once", Kind::WinsAtOnce) << "tictactoe" << "a1 a2 b1 b2" << "c1" << "c2";
        row("block", Kind::StopsWin) << "tictactoe" << "a1 b2 b1" << "c1" << "a2";
        row("force", Kind::WinsByForce) << "tictactoe" << "a1 b1" << "b2" << "c1";
        row("draw", Kind::HoldsDraw) << "tictactoe" << "a1" << "b2" << "b1";
        row("corner", Kind::TakesCorner) << "reversi4" << nearCorner << "a1" << "a2";
        row("guard", Kind::GuardsCorner) << "reversi4" << nearCorner << "a1" << "a2";
        row("stable", Kind::GainsStable) << "reversi4" << nearCorner << "a1" << "a2";
        row("pass", Kind::ForcesPass) << "reversi" << "d3 c3 b3 b2 f5 a3 a1" << "c1" << "e3";
        row("mobility", Kind::LimitsMoves)
            << "reversi" << "f5 f4 e3 f6 d3 e2 g4 f3 e6 h4 e1 d2 h3 h2 g3 g5 d1 c1 b1 f2" << "f1"
            << "h6";
        row("region", Kind::KeepsLastMove) << "reversi4" << "OOO- XXOX -OXX O--X" << "a3" << "b4";
    }

    void aReasonIsGivenWhereItHoldsAndNotElsewhere() {
        QFETCH(int, kind);
        QFETCH(QString, game);
        QFETCH(QString, position);
        QFETCH(QString, having);
        QFETCH(QString, lacking);
        const Game& rules = *findGame(game.toStdString());
        const auto board = parseFlatBoard(position.toStdString());
        const StatePtr state = board ? rules.setUp(*board) : stateAfter(rules, position);
        Analyst analyst(rules, {}, 2);
        const ScoredLine good = analyst.appraise(*state, moveOf(having)).played;
        const ScoredLine bad = analyst.appraise(*state, moveOf(lacking)).played;
        const auto gives = [&](const ScoredLine& line, const ScoredLine& rival) {
            return std::ranges::count(reasonsFor(rules, *state, line, rival, Against::Rival),
                                      static_cast<Kind>(kind), &Reason::kind);
        };
        QCOMPARE(gives(good, bad), 1);
        QCOMPARE(gives(bad, good), 0);
    }

    void whereNothingStandsOutThereIsOnlyTheSearch() {
        const StatePtr start = defaultGame().start();
        Analyst analyst(defaultGame(), {}, 2);
        const ScoredLine best = analyst.best(*start);
        const auto reasons = reasonsFor(defaultGame(), *start, best,
                                        analyst.best(*start, best.move()), Against::AllMoves);
        QCOMPARE(reasons.size(), 1);
        QCOMPARE(reasons.front().kind, Kind::SearchFound);
    }

    void theOnlyMoveNeedsNoOtherReason() {
        const Game& game = *findGame("tictactoe");
        const StatePtr last = stateAfter(game, "a1 b2 b1 c1 a3 a2 c2 b3");
        QCOMPARE(reasonsFor(game, *last, Analyst(game, {}).best(*last), {}, Against::AllMoves)
                     .front()
                     .kind,
                 Kind::OnlyMove);
    }

    void noStatementIsFalse() {
        Random random(7);
        std::map<Kind, int> seen;
        for (int number = 0; number < 1000; ++number) {
            const Game& game = *allGames()[number % allGames().size()];
            const StatePtr state = checkablePosition(game, random);
            Analyst analyst(game, {}, 3);
            const Appraisal one = analyst.appraise(*state, random.pick(state->legalMoves()));
            const auto rival = one.better ? std::optional(one.played) : std::nullopt;
            const Against against = rival && random.below(2) ? Against::Rival : Against::AllMoves;
            FactChecker checker(state, one.best(), random);
            for (const Reason& reason : reasonsFor(game, *state, one.best(), rival, against)) {
                ++seen[reason.kind];
                QVERIFY2(checker.holds(reason),
                         qPrintable(QString("reason %1 in %2")
                                        .arg(static_cast<int>(reason.kind))
                                        .arg(QString::fromStdString(flatString(state->board())))));
            }
        }
        QCOMPARE(seen.size(), static_cast<std::size_t>(Kind::SearchFound) + 1);
    }

private:
    /// Either short enough for the checker to play out, or too long to be solved at all.
    static StatePtr checkablePosition(const Game& game, Random& random) {
        std::vector<StatePtr> states = randomGame(game, random);
        const bool wantsEnd = !game.facts().hasToken && random.below(2) == 0;
        std::erase_if(states, [&](const StatePtr& state) {
            const int empties = state->board().count(Piece::Empty);
            return state->isOver() || state->mustPass() ||
                   (empties > 9 && (wantsEnd || empties <= game.facts().study.solveFrom));
        });
        return states.empty() ? checkablePosition(game, random) : random.pick(states);
    }
};

FLIPSIDE_TEST(ReasonsTest);

} // namespace flipside::test

#include "reasons_test.moc"
