#include "tests/support/exercises.h"

#include "controller/core/training/shipped.h"
#include "model/training/exercises/difficulty.h"
#include "tests/support/plain_reversi.h"

namespace flipside::test {
namespace {

/// For the side to move, with the empty squares going to the winner.
int plainMargin(const Board& board, bool hasPassed = false) {
    std::optional<int> best;
    for (const Square square : board.squares()) {
        if (board[square] == Piece::Empty && !plain::flankedFrom(board, square).empty()) {
            best = std::max(best.value_or(-64), -plainMargin(plain::reversiAfter(board, square)));
        }
    }
    if (best) {
        return *best;
    }
    Board passed = board;
    passed.sideToMove = other(board.sideToMove);
    if (!hasPassed) {
        return -plainMargin(passed, true);
    }
    const int lead =
        board.count(pieceOf(board.sideToMove)) - board.count(pieceOf(passed.sideToMove));
    return lead + std::clamp(lead, -1, 1) * board.count(Piece::Empty);
}

QString faultOfEnding(const Exercise& exercise, const Analyst::Scores& scores) {
    constexpr int mostPlainEmpties = 7;
    for (const ScoredLine& line : scores) {
        if (!line.exact || (exercise.board.count(Piece::Empty) <= mostPlainEmpties &&
                            line.score != -onePiece * plainMargin(plain::reversiAfter(
                                                          exercise.board, line.move())))) {
            return "a score is not exact";
        }
    }
    const Score best = scores[0].score;
    const Score second = scores[1].score;
    const bool isAlone = exercise.goal == Goal::Win    ? best > 0 && second <= 0
                         : exercise.goal == Goal::Draw ? best == 0 && second < 0
                                                       : second < best;
    if (!isAlone) {
        return "the goal is not reached by exactly one move";
    }
    StatePtr state = exercise.position();
    for (const Move move : exercise.solution) {
        state = state->mustPass() ? state->after(Move::pass()) : state;
        if (!state->isLegal(move)) {
            return "the solution is not legal";
        }
        state = state->after(move);
    }
    return state->isOver() &&
                   state->outcome()->marginFor(exercise.board.sideToMove) * onePiece == best
               ? QString()
               : "the solution does not end on the best score";
}

} // namespace

QString faultOf(const Exercise& exercise, Analyst& analyst) {
    const StatePtr state = exercise.position();
    const Analyst::Scores scores = analyst.scoreAll(*state);
    if (scores.size() < 2 || exercise.answers != std::vector{scores[0].move()} ||
        exercise.solution.at(0) != scores[0].move()) {
        return "the answer is not the best of several moves";
    }
    const auto flips = [&](Move move) {
        return plain::flankedFrom(exercise.board, move.square()).size();
    };
    if (flips(scores[0].move()) == flips(std::ranges::max(state->legalMoves(), {}, flips))) {
        return "the answer flips the most";
    }
    if (isPlayedOut(exercise.goal)) {
        return faultOfEnding(exercise, scores);
    }
    return scores[0].score - scores[1].score >= 4 * onePiece ? QString()
                                                             : "the answer is not far ahead";
}

TrainingProgress simulatedProgress(int level, int exercises, std::uint64_t seed) {
    Random random(seed);
    Analyst analyst(*shipped::exercises().front().game, {});
    HashTable table(HashTable::defaultBytes / 8);
    TrainingProgress progress;
    for (int done = 0; done < exercises; ++done) {
        const Exercise exercise = shipped::curriculum().exercisesFor(progress, {}, 1, random).at(0);
        const bool isSolved = Trial(exercise, analyst).isPassedBy(level, random.next(), table);
        progress.add(Assignment::of(exercise)
                         .answered(isSolved ? Grade::Clean : Grade::Missed, 1)
                         .answers.at(0));
    }
    return progress;
}

} // namespace flipside::test
