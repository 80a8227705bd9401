#pragma once

#include "model/session/session.h"
#include "model/study/judged_move.h"

#include <functional>

namespace flipside {

/// One thing to find on the board: a position, a goal and a judge.
struct Drill {
    const Game* game = nullptr;
    StatePtr start;
    /// From the start to the position that is asked about.
    std::vector<Move> moves;
    /// Who is shown at the board.
    Seats seats;
    GameInfo info;
    /// The tempting move, as the one played, beside the answer.
    Appraisal solution;
    /// Whether a move that was tried in the position reaches the goal.
    std::function<bool(const GameState& position, const Appraisal& attempt)> accepts;
};

/// Judges a move tried in a drill, on a worker thread. The remark on a right move, unless it is
/// praise, says why the tempting one is worse.
JudgedMove judgeAttempt(const Drill& drill, const StatePtr& question, Move move,
                        const std::stop_token& stop);

/// Takes a player through drills, one after another.
class DrillRun {
public:
    enum class Stage : std::uint8_t { Asking, Judging, Wrong, Solved, Revealed, Finished };

    /// There must be at least one.
    explicit DrillRun(std::vector<Drill> drills);

    Stage stage() const { return stage_; }
    const Drill& drill() const { return drills_[index_]; }
    /// The game up to the question, and the move tried there. It gives nothing away.
    const Session& session() const { return session_; }
    const StatePtr& question() const { return question_; }
    /// Of the move tried last, once it has been judged.
    const JudgedMove& attempt() const { return attempt_; }
    /// The answer, against the last wrong move that was tried, or else the tempting one.
    Appraisal answer() const;
    int number() const { return index_ + 1; }
    int count() const { return static_cast<int>(drills_.size()); }
    int solved() const { return solved_; }
    int solvedWithHint() const { return solvedWithHint_; }

    /// A legal move, while asking.
    void tryMove(Move move);
    void judge(const JudgedMove& attempt);
    void noteHint() { isHinted_ = true; }
    void askAgain();
    void reveal();
    void next();

private:
    std::vector<Drill> drills_;
    int index_ = 0;
    Session session_;
    StatePtr question_;
    JudgedMove attempt_;
    Stage stage_ = Stage::Asking;
    int solved_ = 0;
    int solvedWithHint_ = 0;
    bool isHinted_ = false;
};

} // namespace flipside
